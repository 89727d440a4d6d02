name = Polignac
aliases = quatre valets, jeu des valets, valet de pique
pitch = Un jeu de plis à l'envers : laissez les valets aux autres, et surtout celui de pique, le Polignac.
rules =
    **But.** Ne pas ramasser les valets. Chacun joue pour soi, et les points sont des pénalités.

    **Les cartes.** Chacun en reçoit { $hand }, d'un jeu de 32{ $removed ->
        [2] {" "}sans les 7 rouges
        [4] {" "}sans les 7
       *[other] {""}
    }. Il n'y a pas d'atout. L'ordre est **roi, dame, valet, as**, 10, 9, 8, 7 : attention, l'as est sous le valet.

    **Un pli.** Le voisin de gauche du donneur pose la carte de son choix, puis chacun en joue une. Il faut **fournir** la couleur demandée, sans obligation de monter. Si vous n'en avez pas, jouez ce que vous voulez : c'est le moment de donner un valet. La plus forte carte de la couleur demandée ramasse le pli, et son joueur entame le suivant.

    **Les pénalités.** Chaque valet ramassé coûte 1 point, et celui de pique, le **Polignac**, en coûte 2. La donne s'arrête dès que les quatre sont tombés. Mais si un même joueur fait **tous les plis**, elle est annulée et ses valets ne lui coûtent rien.

    **La fin.** Qui atteint { $cible } points perd aussitôt, à moins d'avoir fait tous les plis de la donne : il lui faut alors faire aussi les suivants. Le plus petit total gagne, à ce moment ou au plus tard après la donne { $donnes }.
how_to_type = Tapez une carte : `7♦`, `7 carreau`, `dame de pique`, ou en abrégé `7k`, `Dp` (p pique, c cœur, k carreau, t trèfle).
score = { $score ->
        [one] { $score } point de pénalité
       *[other] { $score } points de pénalité
    }

option_cible = On perd à
    .value = { $value } points
option_donnes = Nombre de donnes
    .value = { $value } au plus

takes_jacks = { $who } ramasse le pli, qui contient { $jacks } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de pénalité.
reprieved = { $who } atteint { $target } points : il lui faut maintenant tous les plis pour ne pas perdre.
annulled = { $who } fait tous les plis : la donne est annulée, et ses pénalités avec !
no_jacks_left = Les quatre valets sont tombés : la donne s'arrête là.
loses = { $who } atteint { $target } points et perd la partie.
loses_reprieve = { $who } avait atteint { $target } points et vient de laisser passer un pli : c'est perdu.
last_deal = La dernière donne est jouée : le plus petit total gagne.

totals_line = Pénalités : { $totals }. On perd à { $target }.
jacks_line = { $count ->
        [0] Tous les valets sont tombés.
       *[other] Valets à éviter : { $jacks }.
    }
order = -# Ordre des cartes : roi, dame, valet, as, 10, 9, 8, 7.
jacks_title = À éviter
limit = On perd à { $target }
points = { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }

why_give_jack = Ce pli ne peut pas vous revenir : donnez { $card }, et { COUNT($points, "point") } de pénalité avec.
why_dodge = Ce pli coûte { COUNT($points, "point") } : restez en dessous.
why_shed = Des cartes qui ne peuvent pas prendre ce pli, { $card } est votre plus forte : profitez-en pour vous en défaire.
why_harmless = Personne ne joue après vous, et le pli est sans valet : vous vous défaites de { $card } sans frais.
why_offer_jack = Quelqu'un d'autre a { $top }, et devra peut-être prendre { $card } avec.
why_void = Après { $card }, vous n'aurez plus de { $suit }, et pourrez y jeter ce que vous voudrez.
why_low = Votre plus petit { $suit } est { $card } : quelqu'un devra peut-être passer au-dessus.
why_keep_jack = C'est vous qui avez { $jack } : personne ne peut le glisser sous { $card }.
why_under_jack = Avec { $card }, vous restez sous { $jack } : ce valet-là ne peut pas vous revenir.
why_kept_jack = Vous pouviez vous débarrasser de { $jack } sur ce pli.
why_takes_jack = Avec { $card }, vous teniez un pli qui coûtait { COUNT($points, "point") }.
why_over_jack = Quelqu'un après vous pouvait avoir { $jack }, et le glisser sous { $card }.
