## Rankings

every_game = Tous les jeux
measure = Mesures
    .rating = Les meilleures cotes
    .points = Points de cote gagnés { $period ->
        [week] cette semaine
       *[month] ce mois-ci
    }
    .wins = Victoires classées { $period ->
        [week] de la semaine
        [month] du mois
       *[all] depuis le début
    }
    .jetons = Jetons gagnés au jeu { $period ->
        [week] cette semaine
        [month] ce mois-ci
       *[all] depuis le début
    }
season_rule = -# Qui mène à la fin du mois remporte la saison.
games = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
value = Valeurs
    .rating = **{ $plain }** · { games }
    .points = **{ SIGNED($value) }** en { games }
    .wins = **{ $value }** { $value ->
        [one] victoire
       *[other] victoires
    } en { games }
    .jetons = **{ SIGNED($value) }** 🪙
with_surplus = { $value } (sans compter { $surplus } contre un même adversaire)
surplus_rule = -# Battre toujours la même personne ne fait pas monter. Battez-en d'autres, et le reste comptera.
figure = Chiffres
    .rating = { $plain }
    .points = { SIGNED($value) }
    .wins = { $value }
    .jetons = { SIGNED($value) }
nobody = Personne pour l'instant. { $jetons ->
        [yes] Les jetons comptent au casino, et quand une partie avec mise se termine.
       *[no] Défiez un membre avec `/jouer` : les parties contre les robots ne comptent pas.
    }
my_place = -# Votre place : { $place ->
        [1] 1ʳᵉ
       *[other] { $place }ᵉ
    } sur { $count }.
unplaced = -# Vous n'êtes pas encore dans ce classement.
unnamed = Un membre
no_ranking_in_dm = Chaque serveur a ses classements : demandez-les dans un de ses salons.
never_rated = **{ $game }** n'a pas de classement : { $alone ->
        [yes] on y joue seul. Vos parties sont dans `/profil`.
       *[no] seul le hasard y décide. `/classement` sans jeu montre le classement général.
    }

## Profiles

played = { games }, { $wins ->
        [0] aucune victoire
        [one] 1 victoire
       *[other] { $wins } victoires
    }
career = 👤 **{ $who }** · { played }
at_game = • { $game } : { $record }
rated = cote { $rating }
net = Bilan en jetons : { SIGNED($net) }
best = Record, { $game } : { $score }
rival = Contre { $who } : { $score }
meetings = victoires { $wins }, nulles { $draws }, défaites { $losses }
card = Carte
    .games = { $count ->
        [one] partie
       *[other] parties
    }
    .wins = { $count ->
        [one] victoire
       *[other] victoires
    }
    .jetons = bilan en jetons
    .curve = Cote · { $game }
    .no_curve = { $game } : aucune partie classée
    .unrated = Aucune partie classée
    .bests = Records
    .rivals = Face-à-face (V–N–D)
    .none = Rien pour l'instant
choose_game = Le jeu à montrer
no_career = **{ $who }** n'a encore fini aucune partie { $dm ->
        [yes] en privé avec moi
       *[no] sur ce serveur
    }. `/jouer` ouvre une table.
never_played = Ce profil ne compte encore aucune partie de ce jeu (**{ $game }**).
bots_have_no_profile = Les bots n'ont pas de profil : choisissez un membre.
only_mine_in_dm = Ici, vous ne voyez que votre profil. Celui d'un autre membre se demande sur son serveur.

## Sharing

shared_by = -# Partagé par { $who }
may_not_share = Vous n'avez pas le droit d'écrire ici : je ne peux rien y partager pour vous.
button = Boutons
    .share = Montrer à tous
    .contest = { $jetons ->
        [yes] Jetons
       *[no] Général
    }
