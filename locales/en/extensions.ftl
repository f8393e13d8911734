### Settings → Extensions, and what the page says for extensions.

extensions-authority = **An extension can do all that you can:** read every chat, and run commands on the agent's host. Add only what you trust.
extensions-reload-needed = The change applies when the page is loaded again.
extensions-reload = Reload

## Installed

extensions-installed = Installed extensions
extensions-none = None yet. Choose some from the gallery, or have the server load your own.
extensions-not-loaded = It is not loaded. The diagnostics say why.
extensions-off-in-manifest = Its manifest turns it off.
extensions-configure = Configure
extensions-uninstall = Uninstall
extensions-uninstall-title = Uninstall { $name }?
extensions-uninstall-note = Its files are deleted from the server. What it has stored in browsers stays.
extensions-kept-here = These are kept in this browser.
extensions-reset = Reset
extensions-unsaved = This browser refused to store that.
extensions-listen-failed = { $voice } could not read that aloud.
extensions-confirm-title = Are you sure?
extensions-confirm = Confirm
extensions-too-many-messages = At most { $limit } messages can be rendered at once.

## A sidecar is a separate program that an extension talks to

extensions-sidecar = Pass its requests on to `{ $origin }`
extensions-sidecar-note = That is its sidecar, a program on the server's machine.
extensions-sidecar-moved = Its sidecar has another address than the one that you allowed.
extensions-sidecar-title = Let { $name } reach its sidecar?
extensions-sidecar-warning = Anyone who can use this page will be able to send requests to { $origin } on the server's machine.
extensions-sidecar-allow = Allow
extensions-sidecar-check = Check
extensions-sidecar-up = It answers.
extensions-sidecar-up-here = It answers on this device.
extensions-sidecar-down-here = It does not answer on this device.

## The gallery

extensions-gallery = Extension gallery
extensions-gallery-note = Written by other people. Browsing has the server fetch the list from the internet.
extensions-gallery-overruled = What is installed from here does not load while `HERMES_WEBUI_EXTENSION_MANIFEST` is set.
extensions-gallery-empty = The gallery offers nothing.
extensions-browse = Browse
extensions-declares = Its author says that it uses: { $permissions }
extensions-is-installed = Installed
extensions-no-download = No download
extensions-install = Install
extensions-update = Update
extensions-install-title = Install { $name }?
extensions-install-note = It will have your full authority, on every device: it can read your chats and run commands on the agent's host. Nothing holds it to what its author says.

## Diagnostics. $source is the name of an extension, a file or a setting

extensions-diagnostics = Extension diagnostics
extensions-counts = Scripts to load: { $scripts }. Stylesheets: { $stylesheets }.
extensions-fault-threw = { $source } failed in this page: { $error }
extensions-fault-unloaded = { $source } could not be loaded.
extensions-fault-blocked = The page's security policy blocked { $address } ({ $rule }).
extensions-fault-blocked-until = The page's security policy blocked { $address }. To allow it, add its origin to { $setting }.
extensions-warning-dir = The extensions folder does not exist or cannot be read. Check { $source }.
extensions-warning-manifest-unnamed = The extensions folder has a manifest.json that is not loaded. To load it, set HERMES_WEBUI_EXTENSION_MANIFEST=manifest.json.
extensions-warning-manifest-path = { $source }: the manifest must be a file inside the extensions folder.
extensions-warning-manifest-missing = { $source }: the manifest does not exist.
extensions-warning-manifest-unreadable = { $source }: the manifest cannot be read.
extensions-warning-manifest-oversized = { $source }: the manifest is over 64 KiB.
extensions-warning-manifest-malformed = { $source }: the manifest is not valid JSON of the expected shape.
extensions-warning-manifest-nested = { $source }: the manifest is nested too deeply.
extensions-warning-folder = { $source }: this folder was not installed from the gallery. To load it, name its manifest in HERMES_WEBUI_EXTENSION_MANIFEST.
extensions-warning-gallery = { $source }: installs from the gallery do not load while HERMES_WEBUI_EXTENSION_MANIFEST is set.
extensions-warning-id = { $source }: an entry is left out, because it has no valid id.
extensions-warning-duplicate = { $source }: a second entry with this id is left out.
extensions-warning-url = { $source }: an address is refused. It must be a plain path under /extensions/ or /static/.
extensions-warning-file = { $source }: a listed file does not exist.
extensions-warning-too-many = { $source }: only the first 32 scripts and 32 stylesheets are loaded.
extensions-warning-storage = { $source }: its settings are left out, because permissions.storage.owned is not true.
extensions-warning-field = { $source }: a setting is left out. It is marked sensitive, or has a bad key, type, default or option.
extensions-warning-sidecar-type = { $source }: its sidecar is left out, because the type is not loopback.
extensions-warning-sidecar-origin = { $source }: its sidecar is left out, because the origin is not a bare one on 127.0.0.1, localhost or ::1.
extensions-warning-sidecar-health = { $source }: its sidecar is left out, because health_path is not a plain path.
extensions-warning-sidecar-auth = { $source }: its sidecar is left out, because proxy_auth is neither legacy nor token-v1.
extensions-warning-csp = { $source } is ignored, because one of its items is not an origin.
extensions-warning-state = { $source } cannot be read, so it counts as empty.
