player = Joueur { $number }
choose = Choisissez votre coup.
ask_ahead = Vous pouvez choisir votre carte d'avance, en secret.
back = ↩ Retour
menu = { $first } … { $last }
to_play = À { $who } de jouer.
standing = { $rank }. { $result }
result = { $who }{ $count ->
        [0] {""}
       *[other] {"\u00A0"}: { $told }
    }
gone = { $count ->
        [one] a quitté
       *[other] ont quitté
    } la table

## Events

all_buy_in = Chacun s'assoit avec { $amount ->
        [one] { $amount } jeton
       *[other] { $amount } jetons
    }.
buys_in = { $who } s'assoit avec { $amount ->
        [one] { $amount } jeton
       *[other] { $amount } jetons
    }.
misses = { $who } n'a pas joué à temps : la table joue à sa place.
leaves = { $who } quitte la table.
times_out = { $who } ne répond plus, et laisse sa place.
takes_over = { $who } entre dans la partie, à la place d'un robot.
returns = { $who } reprend sa place.
offers_draw = { $who } propose la nulle.
declines_draw = { $who } refuse la nulle.
last_deal = Les joueurs conviennent que cette donne est la dernière.
all_refunded = Chacun reprend les jetons qu'il avait apportés.
takes_back = { $who } reprend son dernier coup.

## Ends

resigned = { $who } abandonne.
ran_out_of_time = { $who } n'a pas joué à temps.
nobody_to_win = { $who } { $resigns ->
        [yes] abandonne
       *[no] n'a pas joué à temps
    }, mais { $other } n'avait plus de quoi gagner : la partie est nulle.
draw_agreed = Nulle d'un commun accord.
closed_early = La partie est arrêtée avant son terme.
called_off = La partie est annulée avant que chacun ait joué : elle ne compte pas.
cancelled = Les joueurs ont annulé la partie d'un commun accord : elle ne compte pas.
walkover = Victoire par forfait : tous les adversaires ont quitté la table.
last_standing = Tous les autres avaient quitté la table : { $who } l'emporte.

## Refusals

over = La partie est terminée.
no_such_seat = Cette place n'existe pas à cette table.
not_your_turn = Ce n'est pas votre tour : on attend { $who }.
already_answered = Vous avez déjà répondu : on attend { $who }.
not_seated = Vous n'avez plus de place à cette table.
already_seated = Vous avez déjà une place à cette table.
closed_table = On ne rejoint pas cette partie une fois commencée.
no_funds = Il faut au moins un jeton pour s'asseoir.
unreadable = Je ne comprends pas ce coup. { $help }
too_long = Ce coup est trop long : { $most } caractères au plus.
ambiguous = Plusieurs coups correspondent : { $moves }. Précisez lequel.
too_large = Ce nombre est trop grand : { $most } chiffres au plus.
ambiguous_number = « { $typed } » peut se lire de plusieurs façons. Écrivez un seul nombre, en chiffres, comme 1500.
already_left = Vous avez déjà quitté cette partie.
not_last = D'autres joueurs sont encore à table.
has_begun = Cette partie est engagée : elle ne peut plus être annulée.
bets_stand = Un jeu de casino ne s'annule pas : gains et pertes sont acquis.
no_later_deal = On ne peut pas écourter cette partie maintenant : il faut une donne en cours, et d'autres à venir.
not_absent = Votre place est toujours à vous.
draw_needs_two = La nulle ne se propose que dans une partie à deux.
draw_already_offered = Vous avez déjà proposé la nulle : jouez un coup avant de la reproposer.
no_draw_offer = Personne ne vous propose la nulle.
no_takeback = On ne reprend un coup que dans les jeux sans hasard, ou à une table d'initiation.
nothing_to_take_back = Vous n'avez aucun coup à reprendre.
unknown_game = Aucun jeu de la boîte ne s'appelle « { $typed } ».
not_in_box = « { $typed } » n'est pas dans la boîte.{ $count ->
        [0] { "" }
        [one] { " " }Essayez son cousin : { $cousins }.
       *[other] { " " }Essayez ses cousins : { $cousins }.
    }
no_such_game = Je ne vois pas quel jeu est « { $typed } ». Ce nom ressemble à : { $near }.
bad_player_count = { $game } : il faut { $allowed }, et non { $players }.
player_counts = { $most ->
        [1] 1 joueur
       *[other] { $fixed ->
            [yes] { $most } joueurs
           *[no] { $least } à { $most } joueurs
        }
    }
unknown_option = Ce jeu n'a pas d'option « { $typed } ». Ses options : { $known }.
bad_option_value = L'option { $option } ne peut pas valoir « { $typed } ». Valeurs possibles : { $allowed }.
option_too_long = L'option { $option } est trop longue : { $most } caractères au plus.
position_is_over = Il n'y a plus rien à jouer dans cette position. { $reason }
bad_record = Ce n'est pas un enregistrement de partie.
newer_record = Cet enregistrement vient d'une version plus récente de Mallette.
bad_entry = Cet enregistrement ne se rejoue pas : sa ligne { $number } est impossible.
