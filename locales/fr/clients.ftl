### Machine-translated from English, and not reviewed by a native speaker.

## The link to the agent's dashboard

dashboard-title = Lien vers le tableau de bord
dashboard-note = Un bouton à côté des discussions, qui ouvre le tableau de bord de l’agent.
dashboard-open = Ouvrir le tableau de bord de l’agent
dashboard-shown = Afficher le lien
dashboard-shown-auto = Tant qu’il répond
dashboard-shown-always = Toujours
dashboard-shown-never = Jamais
dashboard-address = L’adresse du tableau de bord
dashboard-address-note = Telle que votre navigateur l’atteint. Laissez-la vide pour utiliser l’adresse que connaît ce serveur.

## Apps

apps-title = Applications mobiles et de bureau
apps-note = Donnez à l’application l’adresse de cette page. L’application iOS peut aussi la scanner.
apps-add = Ajouter à l’application iOS
apps-code = Code QR pour ajouter ce serveur à l’application iOS
apps-scan = Scannez-le dans l’application Hermes pour iOS. Il ne contient que l’adresse et un nom, et ne connecte personne.

## Hermes-Android's notification

tray-approval = Autoriser cette commande ? { $command } — { $reason }
tray-approval-long = Ouvrez la discussion pour lire toute la commande : { $command }
tray-question = L’agent demande : { $question }
