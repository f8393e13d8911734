### The Providers panel, and the first run.

providers-note = Where the agent gets its models.
providers-refresh = Refresh models
providers-refreshed = The lists of models are up to date.
providers-need-dashboard = Setting up providers here needs the agent's dashboard. Set `HERMES_WEBUI_DASHBOARD_URL`, or run `hermes model` on the agent's host.
providers-not-from-here = With the login off, providers can be set up only from the server's own network, with no proxy. Run `hermes-webui password` on the server, and sign in.
providers-yours = Your providers
providers-default = Default
providers-not-ready = Needs a key or a sign-in
providers-key-is-saved = Key saved
providers-signed-in = Signed in
providers-set-elsewhere = Set up on the agent's host
providers-model-count =
    { $count ->
        [one] { $count } model
       *[other] { $count } models
    }
providers-use = Use
providers-new-key = New key
providers-remove-title = Remove { $name }?
providers-remove-note = The agent forgets how to reach it. Chats and tasks that use its models will fail.
providers-remove-default = It has the default model, so the agent cannot answer until you choose another.
providers-add = Add a provider
providers-key = API key
providers-sign-in = Sign in
providers-server = Own server
providers-provider = Provider
providers-choose = Choose…
providers-key-note = The agent keeps the key. It is never shown again.
providers-get-key = Get a key
providers-key-accepted = The provider accepted the key.
providers-key-unchecked = Key saved. It could not be checked, so the first reply will tell.
providers-replace-key-title = Replace the saved key?
providers-replace-key-note = The old key cannot be brought back from here.
providers-replace = Replace
providers-code-note = Open the provider's page, and enter or confirm this code.
providers-open-page = Open the page
providers-waiting = Waiting for your approval…
providers-code-expired = The code has expired. Start again.
providers-address = Address
providers-optional-key = API key (optional)
providers-server-note = Ollama, LM Studio, llama.cpp, vLLM or any other OpenAI-compatible server. Give the address at which the agent reaches it.
providers-test = Test and add
providers-server-added = The agent reached the server.
providers-model = Model
providers-default-model = Default model
providers-default-model-note = It answers wherever no other is chosen: in chats, in tasks and in messaging apps.
providers-other-model = Another model…
providers-model-name = The model's exact name
providers-model-set = Default model saved.
providers-costly = Use this costly model?
providers-replace-title = Replace { $model }?
providers-replace-forgets = The agent will forget that server's address and key. To keep them, add it under “Own server” first.

## The first run

setup-no-model = No model
setup-needed = The agent has no model yet.
setup-offer = Set it up
setup-title = Set up your agent
setup-note = Give it a model, and say hello.
setup-current = It uses **{ $model }**.
setup-skip = Skip
setup-continue = Continue
setup-finish = Finish
setup-workspace = Workspace
setup-workspace-note = The folder in which the agent works. It is created if it does not exist.
setup-password = Password (optional)
setup-message = First message
setup-greeting = Hello! Introduce yourself in two sentences.
setup-start = Start chatting
