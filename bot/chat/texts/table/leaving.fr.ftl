changed = La partie a avancé entre-temps : voici ce qu'il en est maintenant.
cash_out = Vous quittez la table avec vos jetons. Une mise déjà validée est jouée jusqu'à son résultat.
call_off = Tout le monde n'a pas encore joué : si vous partez, la partie est annulée et ne compte pas.
forfeit = Quitter, c'est perdre ce match par forfait. Aucune cote ne change.
win = Tous les autres ont quitté la table : si vous partez aussi, la partie s'arrête et vous la gagnez.
draw = Votre adversaire n'a plus de quoi gagner : si vous partez, la partie est nulle.
loss = Quitter, c'est abandonner : vous perdez la partie.
stop = Si vous partez, la partie s'arrête là.
stand_in = Un robot tiendra votre place, que vous pourrez reprendre. Si vous ne revenez pas, vous finirez derrière ceux qui restent.
rated = Le résultat compte pour votre cote.
stake = { $result ->
        [win] Vous remportez toutes les mises.
        [loss] Vous y laissez votre mise de { $amount }.
        [stand_in] À moins de revenir, vous y laissez votre mise de { $amount }.
       *[other] Vous reprenez votre mise de { $amount }.
    }
stack = { $result ->
        [stand_in] Vos jetons restent en jeu : vous reprendrez à la fin ce qu'il en restera.
        [loss] Vous reprenez les jetons qui vous restent, sans part de pot ni de cagnotte.
        [thrown] Les mises en cours sont jouées jusqu'à leur résultat, puis vous reprenez les jetons qui vous restent.
       *[other] Vous reprenez les jetons qui vous restent, et ce qui vous revient du pot.
    }
exit = Pourquoi une place ou une table est abandonnée
    .left = { $who } a quitté la table.
    .timed_out = { $who } n'a pas joué à temps.
    .closed = Le casino a été fermé ici.
    .slip = Jetons rendus à { $who } : la mise, pas encore confirmée, dépassait le plafond de pertes quotidien.
    .role = Le casino demande désormais un rôle que { $who } { $count ->
        [one] n'a
       *[other] n'ont
    } pas.
    .cap = Le plafond de pertes quotidien du serveur ne laisse plus { $who } continuer.
    .broke = { $who } { $count ->
        [one] n'a
       *[other] n'ont
    } plus de jetons à miser.
