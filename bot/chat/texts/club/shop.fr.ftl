title = Titres
    .greenhorn = Jeune pousse
    .night_owl = Oiseau de nuit
    .daredevil = Tête brûlée
    .lucky_hand = Main heureuse
    .sly_fox = Fine mouche
    .pillar = Pilier du club
    .old_guard = Vieille garde
    .ace = As du tapis vert
    .eminence = Éminence grise
    .legend = Légende vivante
titled = { $who } « { $title } »

## The window

head = 🎖️ **La boutique des titres** · Vous avez **{ $amount }**.
about = Un titre s'affiche à côté de votre nom, aux tables et dans les classements de ce serveur.
wearing = Ici, vous êtes **{ $who }**.
foot = -# Un titre ne donne aucun avantage, et ne vaut rien hors du bot.
price = { $price } 🪙
owned = { $worn ->
        [yes] ✅ porté
       *[no] à vous
    }
choose = Acheter ou porter un titre
offer = 🎖️ **{ $title }** coûte **{ $price }**.
would_wear = Vous seriez { $who }, et pourriez l'ôter à tout moment.
leaves = Il vous resterait { $amount }.
lacks = Il vous manque { $amount }. `/jetons quotidien` vous en apporte.
new_price = Ce titre coûte maintenant { $price } 🪙. Rien n'a été payé : revenez en arrière pour le choisir à nouveau.
too_dear = Ce titre coûte { $price } 🪙, et vous en avez { $has }. Rien n'a été payé.
withdrawn = Ce titre a été retiré. Ceux qui sont en vente sont dans `/jetons boutique`.
not_yours = Vous n'avez pas ce titre.

## For admins

added = 🎖️ **{ $title }** est en vente dans `/jetons boutique`, pour { $price }.
full = Ce serveur a déjà { $most } titres à lui : retirez-en un d'abord.
too_long = Un titre a { $most } caractères au plus, et celui-ci en a { $length }.
no_words = « { $typed } » n'a ni lettre ni chiffre : il en faut dans un titre.
the_bots = « { $typed } » est un de mes propres titres, qui ne se modifient pas.
ask_withdraw = Retirer **{ $title }** ? Plus personne ne le portera, et ses acheteurs seront remboursés.
removed = Le titre est retiré. { $buyers ->
        [0] Personne ne l'avait acheté.
        [one] Son unique achat est remboursé.
       *[other] Ses { $buyers } achats sont remboursés.
    }
button = Boutons
    .shop = Boutique
    .buy = Acheter pour { $price }
    .take_off = Ôter mon titre
    .withdraw = Retirer
    .add = Ajouter un titre
own = ### Les titres du serveur
    -# Ils s'ajoutent aux miens dans `/jetons boutique`. Ajouter à nouveau un titre en change le prix.
withdraw = Retirer un titre…
blank = Champs
    .title = Le titre, en 24 caractères au plus
    .price = Son prix, en jetons
