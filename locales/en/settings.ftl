### Settings, apart from Access and Extensions.

settings-groups = Groups of settings
settings-leave = Back to the chat
settings-search = Search settings
settings-saved = Saved.
settings-saved-for-all = These are saved as you change them, for every device.
settings-appearance = Appearance
settings-chats = Chats
settings-extensions = Extensions
settings-agent = Agent
settings-access = Access
settings-help = Help

## Appearance

appearance-theme = Theme
# Follow the light or dark mode of the operating system.
theme-system = System
theme-light = Light
theme-dark = Dark
appearance-size = Text size
size-small = Small
size-default = Normal
size-large = Large
size-xlarge = Largest
appearance-language = Language
appearance-language-note = All but English are machine-translated.
appearance-language-automatic = Same as the browser
# A skin is a set of colours.
appearance-skin = Skin
appearance-skin-note = To add your own, put a CSS file in the server's themes folder.
skins-default = Default
skins-folder-unreadable = The themes folder cannot be read: { $cause }.
skins-bad-name = “{ $file }” is left out. A skin's name has at most { $limit } letters, digits, spaces, hyphens and underscores.
skins-name-taken = “{ $file }” is left out, because another skin has that name.
skins-too-large = “{ $file }” is left out, because it is over { $limit } KiB.
skins-unreadable = “{ $file }” is left out, because it cannot be read as text.
skins-too-many = Only the first { $limit } files in the themes folder are read.

## Chats

chats-writing = Writing and reading
chats-send-key = Send a message with
chats-send-key-note = On a touch screen, Enter always breaks the line.
send-key-enter = Enter
send-key-ctrl = Ctrl or ⌘ + Enter
send-key-shift = Shift + Enter
chats-send-mode = Sending during a reply
chats-send-mode-note = Add to the running reply, wait for it, or stop it.
chats-reasoning = Show the model's reasoning
chats-reasoning-note = It is folded into the row above each reply.
chats-bot-name = The agent's name
chats-bot-name-note = What this app calls it. The model is not told.
chats-list = The list and exports
chats-other-surfaces = List chats from other surfaces
chats-other-surfaces-note = The command line, messengers and other apps on the same agent.
chats-scheduled = List scheduled tasks under All
chats-scheduled-note = Otherwise their runs are only under Scheduled.
chats-pin-limit = Most chats that can be pinned
chats-mask = Mask secrets in exports and the API
chats-mask-note = Shared links are always masked.
shares-title = Shared links
shares-note = Anyone who has a link and can reach this server can read that snapshot. Make one from a chat's menu.
# $ago is a phrase such as "3 hours ago".
shares-shared = Shared { $ago }
shares-stop = Stop sharing
shares-stop-title = Stop sharing?
shares-stop-note = The link to “{ $title }” stops working at once, and for good.

## Agent

agent-note = What the agent reports of itself.
agent-profiles = Profiles
agent-profiles-note = Each has its own model, memory and skills.
agent-profile-in-use = In use
agent-profile-skills =
    { $count ->
        [one] { $count } skill
       *[other] { $count } skills
    }
agent-profile-chip = Profile
agent-tools = MCP tools
agent-tools-note = What the agent's MCP servers offer it.
agent-tools-none = The agent has no MCP tools.
agent-tools-unavailable = Not connected: { $servers }

## Help

help-keys-note = Press ? outside a text field.
help-show-keys = Show
help-safe-mode = Safe mode
help-safe-mode-note = Loads no extension and no skin. If one hides this page, add `?safe=1` to the address.
help-open-safe-mode = Open
