jetons = { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }

## Any table

unknown = Cette table n'existe plus. Ouvrez-en une autre avec `/jouer`.
closed = Cette table est fermée. Ouvrez-en une autre avec `/jouer`.
not_started = La partie n'a pas encore commencé.
storage = Je n'arrive pas à enregistrer en ce moment, et rien n'a changé. Réessayez dans un instant ; si cela dure, prévenez la personne qui héberge le bot.
no_pause_left = Ce match a épuisé son temps de pause : le reste du tournoi l'attend.
error = Une erreur de ma part m'en a empêché, et rien n'a changé. La partie est gardée, et si c'est votre tour votre pendule s'arrête une heure. Réessayez plus tard ; si cela dure, prévenez la personne qui héberge le bot.
unknown_outcome = J'ai perdu ma base de données en plein enregistrement, et j'ignore s'il a abouti. Vérifiez avant de réessayer : `/table` montre où en est une partie.
closed_by_error = Une erreur de ma part a fermé cette table. Les jetons qui s'y trouvaient sont rendus. Ouvrez-en une autre avec `/jouer`.

## Opening

busy = Une table est déjà ouverte dans ce salon.
elsewhere = Sur ce serveur, les parties s'ouvrent dans { $channels }.
server_full = Ce serveur a déjà { $most } tables ouvertes : il faut en finir une d'abord.
too_many = Vous êtes déjà à { $most } tables : finissez-en une d'abord (`/parties`).
options_form = Je ne comprends pas l'option « { $typed } ». Écrivez `nom=valeur`, par exemple `cave=500 coups=20`.
option_twice = L'option { $option } est donnée deux fois : ne gardez qu'une valeur.
unknown_preset = Ce jeu n'a pas de formule « { $typed } ». Ses formules : { $known }.
no_guests_in_dm = En message privé, un ami vous rejoint par un code : retirez `avec`, et choisissez `adversaires:Un ami, sur invitation`.
challenges_self = On ne se défie pas soi-même : choisissez un autre membre, ou jouez contre les robots.
no_stake_with_robots = Contre des robots ou en message privé, on joue pour du beurre : retirez la mise.
no_stake_in_private = Dans un fil privé, on ne mise rien et rien n'est classé : un joueur pourrait m'en retirer en pleine partie. Retirez la mise, ou jouez dans un salon.
no_such_level = Ici, à ce jeu, les robots vont du niveau 1 au niveau { $most }.
no_seat_for_robots = Avec votre invité, il ne reste aucune place pour un robot à cette table. Retirez `adversaires` pour jouer contre lui, ou `avec` pour jouer contre les robots.
no_stake_alone = On ne mise pas dans une partie en solitaire : retirez la mise.
has_own_jetons = Ce jeu se joue avec ses propres jetons, sans mise fixe : ce que chacun apporte se règle dans ses options. Avec une mise de 0, on y joue pour du beurre.
no_stake_on_position = On ne mise pas sur une position fixée d'avance, par vous ou par les règles de ce serveur : elle pourrait décider du vainqueur. Retirez les jetons, ou videz l'option `position`.
unanswered = { $who } n'a pas relevé vos derniers défis. Vous pourrez lui en lancer un autre <t:{ $when }:R>, ou dès sa venue à l'une de vos tables.
total_for_duels = Le blitz et le rapide se jouent à deux, sans hasard ni secret, comme aux échecs ou aux dames. Choisissez plutôt En direct.
stake_range = La mise va de 0 à { COUNT($most, "jeton") }.
still_playing = Cette partie n'est pas finie.
rematch_taken = La revanche a déjà été lancée : `/table` la montre, et `/jouer` ouvre une autre partie.
rematch_for_players = C'est aux joueurs de cette partie de lancer la revanche ; ses places libres sont alors à tous. Ou ouvrez votre table avec `/jouer`.

## The lobby

already_started = La partie a déjà commencé.
full = Cette table est complète.
reserved = Cette invitation est pour { $who }. Ouvrez votre table avec `/jouer`.
team_full = Cette équipe est complète.
new_terms = Les conditions de cette table ont changé : les voici.
banned = La modération vous a retiré l'accès à mes jeux sur ce serveur jusqu'au <t:{ $until }:f>.
banned_for_good = La modération vous a retiré l'accès à mes jeux sur ce serveur.
takes_no_challenges = { $who } n'accepte pas de défi en ce moment.
no_seat = Il n'y a pas de place pour vous à cette table. Ouvrez la vôtre avec `/jouer`.
removed = Votre place à cette table a été libérée, et vous ne pouvez plus vous y asseoir. Ouvrez la vôtre avec `/jouer`.
not_here = Vous n'avez pas de place à cette table.
already_gone = Ce joueur n'est plus à la table.
opener_only = C'est { $who } qui tient cette table et qui en décide.
awaiting = On attend encore la réponse { DE($who) }. Le bouton Réglages permet de libérer sa place.
not_enough = Il faut { $allowed }. Attendez d'autres joueurs, ou ajoutez un robot.

## Playing

spectator = Vous ne jouez pas à cette table. Ouvrez la vôtre avec `/jouer`, ou demandez la place d'un robot, s'il y en a un, sous **Plus…**
outdated = Ce bouton n'est plus d'actualité : rien n'a été joué.
newcomer_holds = En main : { $what }. Placez une mise pour prendre place à la table.
bet_first = Placez d'abord une mise : c'est elle qui vous donne une place à la table.
too_late = Trop tard : votre temps était écoulé, et la partie est finie.
plan_full = Vous pouvez prévoir { $most } coups au plus. Annulez-en un d'abord.
record_full = Cette partie est devenue très longue : seuls les coups qui la font avancer sont encore acceptés.
robot_plays_on = Le robot refuse la nulle : il joue jusqu'au bout.
no_takeback_asked = Personne ne vous demande de reprendre un coup.
no_agreement_in_events = Cette partie compte pour une compétition : ses joueurs ne peuvent ni l'annuler ni l'écourter.
leave_instead = À cette table, pas besoin d'accord : `/quitter` quand vous voulez.
someone_away = Un joueur est absent, et y perdrait des points ou des jetons. Attendez son retour, ou jouez jusqu'au bout.
stack_away = Un joueur est absent, et on ne peut pas lui reprendre ses gains sans son accord. Attendez son retour, ou jouez jusqu'au bout.
other_proposal = Une autre façon de finir la partie est déjà proposée : répondez-y d'abord.
already_proposed = Cela vient d'être refusé : vous pourrez le reproposer après le prochain coup.
no_proposal = Personne ne propose de finir la partie : une proposition tombe au coup suivant.
nobody_to_nudge = Il n'y a personne à relancer : on relance un membre dont c'est le tour, à une table lente dont les pendules tournent.
already_nudged = Une relance ou un rappel est déjà parti pour ce tour.
on_holiday = { $who } est en vacances jusqu'au <t:{ $until }:d> : pas de relance d'ici là.
already_paused = La partie est déjà en pause.
not_paused = La partie n'est pas en pause.
no_clock = Votre pendule ne tourne pas à cette table : prenez tout votre temps.

## Jetons

too_poor = { $who } n'a pas assez de jetons : il en faut { $needs }, et son solde est de { $has }. `/jetons quotidien` en donne chaque jour, et l'on peut toujours jouer pour du beurre (`/jouer` avec `mise:0`).
loss_cap = Ce serveur limite les pertes à { COUNT($cap, "jeton") } par jour, et { $who } ne peut plus { $room ->
        [0] rien engager
       *[other] en engager que { $room }
    } aujourd'hui. On peut toujours jouer pour du beurre (`/jouer` avec `mise:0`).
gift_cap_on_stakes = Ce serveur limite les dons à { COUNT($cap, "jeton") } par jour, mises entre membres comprises : { $who } ne peut plus { $room ->
        [0] rien engager
       *[other] en engager que { $room }
    } aujourd'hui. On peut toujours jouer pour du beurre (`/jouer` avec `mise:0`).
just_spent = Ces jetons viennent d'être engagés ailleurs : rien n'a changé ici.
excluded = Vous avez choisi de vous tenir à l'écart du casino jusqu'au <t:{ $until }:D>. Tous les autres jeux vous restent ouverts.
casino_closed = Le casino est fermé sur ce serveur. Tous les autres jeux restent ouverts : voyez `/jeux`.
casino_elsewhere = Sur ce serveur, le casino se tient dans { $channels }.
casino_role = Sur ce serveur, le casino est réservé au rôle <@&{ $role }>.
not_admitted = { $who } n'a plus accès au casino. Avec le rôle voulu, il lui suffit de toucher le premier bouton de la table ; sinon, le bouton Réglages permet de libérer sa place.
no_wallet_in_dm = Chaque serveur a ses jetons : lancez cette commande sur l'un d'eux. En message privé, on joue pour du beurre.
no_daily = Ce serveur ne distribue pas de jetons quotidiens.
daily_taken = Vous avez déjà pris vos jetons du jour. Les prochains arrivent <t:{ $when }:R>.
gift_to_self = Ces jetons sont déjà à vous : choisissez un autre membre.
gift_too_big = Vous ne pouvez pas donner { $amount } : votre solde est de { $has }, sans compter ce qui est engagé à une table.
gift_cap = Ce serveur limite les dons à { COUNT($cap, "jeton") } par jour : vous { $room ->
        [0] ne pouvez plus rien donner
       *[other] pouvez encore en donner { $room }
    } aujourd'hui.
at_least_one = Il faut au moins 1 jeton.
wallet_full = Une bourse ne peut pas recevoir au-delà de { COUNT($most, "jeton") } : rien n'a été versé.
takes_too_much = Le solde de ce membre n'est que de { $has } : rien n'a été retiré.

## A member's hours

unknown_zone = Je ne connais pas le fuseau « { $typed } ». Donnez la grande ville qui a la même heure que vous : Paris, Bruxelles, Montréal, Dakar…
several_zones = « { $typed } » compte plusieurs fuseaux. Donnez la grande ville qui a la même heure que vous.
quiet_form = Je ne comprends pas « { $typed } ». Écrivez les heures de début et de fin, sans minutes, comme `23-7`.
quiet_too_long = Cela ferait { $hours } heures calmes par jour : le maximum est de { $most }.
holidays_spent = Il ne vous reste que { $left ->
        [one] { $left } jour
       *[other] { $left } jours
    } de vacances cette année.

## Checking a record

wrong_seed = La graine ne correspond pas à l'empreinte.
wrong_result = Rejouée à partir de sa graine, cette partie ne donne pas le résultat annoncé.
