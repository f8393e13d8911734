### The title bar, the rail, the message box, the palette and the keys.

## A request that failed

request-unanswered = The server did not answer.
request-logged = { $cause }. The server's log has the cause, under { $id }.
request-cross-origin = { $cause }. Have the proxy pass on the Host header, or add { $origin } to HERMES_WEBUI_ALLOWED_ORIGINS.
request-failed = The request failed with HTTP { $status }.
request-failed-saying = The request failed with HTTP { $status }: { $words }
