### Machine-translated from English, and not reviewed by a native speaker.

extensions-authority = **Una extensión puede hacer lo mismo que tú:** leer todos los chats y ejecutar comandos en el host del agente. Añade solo las que sean de tu confianza.
extensions-reload-needed = El cambio se aplica al recargar la página.
extensions-reload = Recargar

extensions-installed = Extensiones instaladas
extensions-none = Aún no hay ninguna. Elige alguna de la galería o haz que el servidor cargue las tuyas.
extensions-not-loaded = No está cargada. El diagnóstico indica por qué.
extensions-off-in-manifest = Su manifiesto la desactiva.
extensions-configure = Configurar
extensions-uninstall = Desinstalar
extensions-uninstall-title = ¿Desinstalar { $name }?
extensions-uninstall-note = Sus archivos se eliminan del servidor. Lo que haya guardado en los navegadores se conserva.
extensions-kept-here = Se guardan en este navegador.
extensions-reset = Restablecer
extensions-unsaved = Este navegador no permitió guardarlo.
extensions-listen-failed = { $voice } no pudo leerlo en voz alta.
extensions-confirm-title = ¿Quieres continuar?
extensions-confirm = Confirmar
extensions-too-many-messages = { $limit ->
    [one] Solo se puede mostrar { $limit } mensaje a la vez.
   *[other] Solo se pueden mostrar { $limit } mensajes a la vez.
}

extensions-sidecar = Reenviar sus solicitudes a `{ $origin }`
extensions-sidecar-note = Es su sidecar, un programa en la máquina del servidor.
extensions-sidecar-moved = Su sidecar tiene una dirección distinta de la que permitiste.
extensions-sidecar-title = ¿Permitir que { $name } acceda a su sidecar?
extensions-sidecar-warning = Cualquiera que pueda usar esta página podrá enviar solicitudes a { $origin } en la máquina del servidor.
extensions-sidecar-allow = Permitir
extensions-sidecar-check = Probar
extensions-sidecar-up = Responde.
extensions-sidecar-up-here = Responde en este dispositivo.
extensions-sidecar-down-here = No responde en este dispositivo.

extensions-gallery = Galería de extensiones
extensions-gallery-note = Escritas por otras personas. Al explorar, el servidor descarga la lista de internet.
extensions-gallery-overruled = Lo que se instale desde aquí no se carga mientras `HERMES_WEBUI_EXTENSION_MANIFEST` esté definida.
extensions-gallery-empty = La galería está vacía.
extensions-browse = Explorar
extensions-declares = Según su autor, usa: { $permissions }
extensions-is-installed = Instalada
extensions-no-download = Sin descarga
extensions-install = Instalar
extensions-update = Actualizar
extensions-install-title = ¿Instalar { $name }?
extensions-install-note = Tendrá todos tus permisos, en todos los dispositivos: podrá leer tus chats y ejecutar comandos en el host del agente. Nada la obliga a limitarse a lo que dice su autor.

extensions-diagnostics = Diagnóstico de extensiones
extensions-counts = Scripts por cargar: { $scripts }. Hojas de estilo: { $stylesheets }.
extensions-fault-threw = { $source } falló en esta página: { $error }
extensions-fault-unloaded = No se pudo cargar { $source }.
extensions-fault-blocked = La política de seguridad de la página bloqueó { $address } ({ $rule }).
extensions-fault-blocked-until = La política de seguridad de la página bloqueó { $address }. Para permitirlo, añade su origen a { $setting }.
extensions-warning-dir = La carpeta de extensiones no existe o no se puede leer. Revisa { $source }.
extensions-warning-manifest-unnamed = La carpeta de extensiones tiene un manifest.json que no está cargado. Para cargarlo, define HERMES_WEBUI_EXTENSION_MANIFEST=manifest.json.
extensions-warning-manifest-path = { $source }: el manifiesto debe ser un archivo dentro de la carpeta de extensiones.
extensions-warning-manifest-missing = { $source }: el manifiesto no existe.
extensions-warning-manifest-unreadable = { $source }: el manifiesto no se puede leer.
extensions-warning-manifest-oversized = { $source }: el manifiesto supera los 64 KiB.
extensions-warning-manifest-malformed = { $source }: el manifiesto no es un JSON válido con la estructura esperada.
extensions-warning-manifest-nested = { $source }: el manifiesto tiene demasiados niveles de anidación.
extensions-warning-folder = { $source }: esta carpeta no se instaló desde la galería. Para cargarla, indica su manifiesto en HERMES_WEBUI_EXTENSION_MANIFEST.
extensions-warning-gallery = { $source }: lo instalado desde la galería no se carga mientras HERMES_WEBUI_EXTENSION_MANIFEST esté definida.
extensions-warning-id = { $source }: se omite una entrada porque no tiene un id válido.
extensions-warning-duplicate = { $source }: se omite una segunda entrada con este id.
extensions-warning-url = { $source }: se rechaza una dirección. Debe ser una ruta simple dentro de /extensions/ o /static/.
extensions-warning-file = { $source }: un archivo de la lista no existe.
extensions-warning-too-many = { $source }: solo se cargan los primeros 32 scripts y las primeras 32 hojas de estilo.
extensions-warning-storage = { $source }: se omiten sus ajustes porque permissions.storage.owned no es true.
extensions-warning-field = { $source }: se omite un ajuste. Está marcado como sensible o tiene una clave, un tipo, un valor por defecto o una opción no válidos.
extensions-warning-sidecar-type = { $source }: se omite su sidecar porque el tipo no es loopback.
extensions-warning-sidecar-origin = { $source }: se omite su sidecar porque el origen no es un origen simple en 127.0.0.1, localhost o ::1.
extensions-warning-sidecar-health = { $source }: se omite su sidecar porque health_path no es una ruta simple.
extensions-warning-sidecar-auth = { $source }: se omite su sidecar porque proxy_auth no es legacy ni token-v1.
extensions-warning-csp = Se ignora { $source } porque uno de sus elementos no es un origen.
extensions-warning-state = No se puede leer { $source }, así que se considera vacío.
