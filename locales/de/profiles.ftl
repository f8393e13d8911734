### Machine-translated from English, and not reviewed by a native speaker.

profiles-note = Jedes ist ein eigener Agent mit eigenen Chats, Aufgaben, Skills, eigenem Gedächtnis und Modell. Dieser Browser nutzt jeweils eines.
profiles-isolated = Dieser Server ist auf ein Profil beschränkt.
profiles-need-dashboard = Verbinde das Dashboard des Agenten, um weitere Profile zu erstellen und mit ihnen zu sprechen.
profiles-share = Für Sprache, Protokolle und die MCP-Server der Chats nutzt der Agent sein Standardprofil. Fehlt einem Profil der Schlüssel eines Anbieters, bekommt es womöglich den eines anderen.
profile-gateway-runs-as = Das Gateway des Agenten läuft als Profil „{ $name }“, Änderungen hier gelten aber für das Standardprofil. Wechsle zu „{ $name }“, um diesen Agenten zu verwalten.
profile-dashboard-runs-as = Das Dashboard des Agenten läuft als Profil „{ $name }“, das hier deshalb das Standardprofil vertritt.
profile-shown = Profil: { $name }
profile-new = Neues Profil
profile-use = Dorthin wechseln
profile-clone = „{ $name }“ klonen
profile-absent = Nur seine Chats sind hier. Sie können weitergehen, sobald der Agent dieses Profil hat.
profile-no-model = Noch kein Modell
profile-no-gateway = Sein eigenes Gateway ist aus
profile-name-note = Lateinische Buchstaben, Ziffern, - und _.
profile-description = Wofür es ist (optional)
profile-source = Vorlage
profile-source-none = Keine
profile-source-note = Ein Klon erhält Modell, Schlüssel, Seele, Gedächtnis und Skills, aber keine Chats oder Aufgaben.
profile-delete-message = Der Agent löscht Gedächtnis, Skills, Aufgaben und Schlüssel des Profils endgültig. Die Chats bleiben hier lesbar.

personality = Persönlichkeit
personalities-note = Eine Sprechweise, die du einem Chat gibst. Wie der Agent in allen Chats ist, bestimmt seine Seele unter Gedächtnis.
personalities-none = Es gibt noch keine.
personalities-need-dashboard = Verbinde das Dashboard des Agenten, um Persönlichkeiten zu sehen und zu schreiben.
personality-new = Neue Persönlichkeit
personality-use = Im Chat verwenden
personality-of-chat = Der offene Chat hat die Persönlichkeit
personality-prompt = Anweisungen
personality-example = Antworte in höchstens zwei Sätzen und verwende nie Fachjargon.
personality-delete-message = Chats, die sie haben, behalten sie.
