terms = 🎓 table d'initiation : ni cote ni mise, conseils et reprises permis
switch = { $on ->
        [yes] Initiation : oui
       *[no] Initiation : non
    }
show = 👁️ Montrer ma main
hide = Cacher ma main
peek = 👁️ Main { DE($who) }
shown = -# 👁️ { $count ->
        [one] { $who } montre sa main
       *[other] { $who } montrent leur main
    } à la table.
pictured = -# 👁️ L'image montre la main { DE($who) }.
as_seen_by = 👁️ **Ce que voit { $who }**
not_shown = Cette main n'est plus montrée.
only_here = On ne montre sa main qu'à une table d'initiation.
no_stake = Une table d'initiation se joue sans mise.
