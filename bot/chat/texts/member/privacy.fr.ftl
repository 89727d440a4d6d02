export = 📦 Voici tout ce que je garde sur vous, tous serveurs confondus, sauf les coups et les secrets des parties en cours.
    -# Les dates y sont en secondes depuis 1970.
too_big = Même compressées, vos données dépassent ce que Discord me laisse envoyer. Demandez-les à la personne qui héberge le bot.
ask = ⚠️ **Effacer vos données, sur tous les serveurs ?** C'est définitif.
    • { $tables ->
        [0] Vous n'êtes à aucune table. Vous quittez vos éventuels tournois.
        [one] Vous abandonnez votre table en cours et vos éventuels tournois, mises comprises.
       *[other] Vous abandonnez vos { $tables } tables en cours et vos éventuels tournois, mises comprises.
    }
    • Vos jetons vont à la banque. Vos cotes, vos records et vos réglages disparaissent.
    • Les autres gardent leurs parties, sans votre nom. Les messages déjà publiés sur Discord restent.
    -# Je garde une empreinte de votre identifiant : si vous revenez, vous n'aurez pas de nouveaux jetons de départ, vos plafonds du jour comme votre exclusion du casino tiendront toujours, et ce que d'autres ont gagné contre vous restera gagné contre un même adversaire.
erased = Vos données sont effacées.
lingers = Vos données ont disparu des jeux, mais pas encore de mes fichiers, qui sont occupés. Je les en efface dès que possible : vous n'avez plus rien à faire.
just_seated = Vous venez de prendre place à une nouvelle table. Vous avez quitté les autres, mais rien n'est encore effacé : touchez à nouveau le bouton.
button = Boutons
    .erase = Tout effacer
