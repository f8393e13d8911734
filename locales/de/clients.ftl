### Machine-translated from English, and not reviewed by a native speaker.

## The link to the agent's dashboard

dashboard-title = Link zum Dashboard
dashboard-note = Eine Schaltfläche neben den Chats, die das Dashboard des Agenten öffnet.
dashboard-open = Dashboard des Agenten öffnen
dashboard-shown = Link anzeigen
dashboard-shown-auto = Solange es antwortet
dashboard-shown-always = Immer
dashboard-shown-never = Nie
dashboard-address = Adresse des Dashboards
dashboard-address-note = So, wie dein Browser es erreicht. Lass das Feld leer, um die Adresse zu verwenden, die dieser Server kennt.

## Apps

apps-title = Apps für Smartphone und Desktop
apps-note = Gib einer App die Adresse dieser Seite. Die iOS-App kann sie auch scannen.
apps-add = Zur iOS-App hinzufügen
apps-code = QR-Code, der diesen Server zur iOS-App hinzufügt
apps-scan = Scanne ihn in der Hermes-App für iOS. Er enthält nur die Adresse und einen Namen und meldet niemanden an.

## Hermes-Android's notification

tray-approval = Diesen Befehl erlauben? { $command } — { $reason }
tray-approval-long = Öffne den Chat, um den ganzen Befehl zu lesen: { $command }
tray-question = Der Agent fragt: { $question }
