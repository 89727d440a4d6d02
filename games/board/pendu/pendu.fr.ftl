name = Pendu
aliases = le pendu, jeu du pendu, hangman
pitch = Un mot caché, une potence qui se dessine : trouvez les bonnes lettres avant le dernier trait.
rules =
    **But.** Trouver un mot caché avant que le pendu ne soit entièrement dessiné.

    **Le mot.** { $players ->
        [1] Il est tiré au sort.
       *[other] L'un des joueurs le choisit en secret : de 4 à 15 lettres, sans espace ni tiret. { $dictionnaire ->
            [oui] Il doit figurer dans la liste du bot.
           *[non] Tous les mots sont permis.
        }
    } Les accents ne comptent pas, et Œ s'écrit OE. Seules la première et la dernière lettre sont données ; elles peuvent revenir à l'intérieur du mot.

    **Chercher.** { $players ->
        [1] Proposez
       *[other] L'autre propose
    } une lettre à la fois. { $lettres ->
        [toutes] Si elle se cache dans le mot, elle apparaît partout où elle se trouve.
       *[une] Si elle se cache dans le mot, elle apparaît **une seule fois**, le plus à gauche possible : pour les deux A de BANANE, il faut demander A deux fois.
    } Sinon, c'est une erreur, et le dessin gagne un trait. On peut aussi tenter le mot entier, au même risque. À la { $traits }ᵉ erreur, on est pendu.

    { $players ->
        [1] **La fin.** Il n'y a qu'un mot : trouvez-le, et c'est gagné.
       *[other] **Les manches.** Mot trouvé : la manche va à qui cherchait. Pendu : elle va à qui a choisi le mot. { $victoires ->
            [1] Une seule manche décide de la partie.
           *[other] Qui gagne une manche choisit le mot suivant, et il en faut { $victoires } pour gagner la partie.
        }
    }

    Les mots du bot sont des noms communs français, tirés de Lexique 3.83 (B. New et C. Pallier, CC BY-SA 4.0).
how_to_type = Tapez une lettre (`e`) ou un mot entier (`banane`).
score = { $score ->
        [one] { $score } manche
       *[other] { $score } manches
    }

option_lettres = Lettre répétée
    .value = { $value ->
        [toutes] apparaît partout d'un coup
       *[une] à demander autant de fois qu'elle figure
    }
option_traits = Erreurs avant d'être pendu
    .value = { $value }
option_victoires = Manches à gagner
    .value = { $value }
option_dictionnaire = Mots permis
    .value = { $value ->
        [oui] ceux de la liste du bot
       *[non] tous
    }

## Controls

ask_word = Choisissez le mot à faire deviner{ $listed ->
        [yes] , un nom commun courant au singulier
       *[no] {""}
    }. Vous l'écrirez en privé.
set_button = Choisir mon mot
set_field = Votre mot secret ({ $least } à { $most } lettres)
ask_letter = Proposez une lettre.{ $every ->
        [yes] {""}
       *[no] {" "}Si elle figure deux fois, il faut la demander deux fois.
    }
try_button = Tenter le mot
try_field = Le mot entier ({ $length } lettres)

## Narration

drawn = Un mot de { $length } lettres est tiré au sort.
sets = { $who } a choisi un mot de { $length } lettres.
present = { $who } propose { $letter } : oui{ $count ->
        [one] {""}
       *[other] , { $count } fois
    } !
absent = { $who } propose { $letter } : il n'y en a pas.
no_more = { $who } propose { $letter } : il n'y en a pas d'autre.
wrong_word = { $who } tente { $word } : ce n'est pas ça.
found = { $who } trouve le mot : { $word } !
hanged = Le pendu est complet ! { $who } cherchait le mot { $word }.
word_was = Le mot était { $word }.
solo_end = { $won ->
        [0] Perdu, après { COUNT($faults, "erreur") }.
       *[other] Gagné, { $faults ->
            [0] sans aucune erreur !
            [one] avec une seule erreur.
           *[other] avec { $faults } erreurs.
        }
    }
match_end = { $count ->
        [one] { $who } a gagné la manche.
       *[other] { $who } a gagné { $count } manches.
    }

## Refusals

letters_only = Il ne faut que des lettres de A à Z, accentuées ou non : ni chiffre, ni espace, ni tiret, ni symbole.
word_length = Le mot doit avoir de { $least } à { $most } lettres, et le vôtre en a { $given }.
not_in_list = À cette table, le mot doit figurer dans la liste du bot. Essayez un nom commun plus courant, au singulier.
already_tried = Vous avez déjà proposé { $tried }.
wrong_length = Proposez une seule lettre, ou un mot de { $length } lettres : le vôtre en a { $given }.

## Text form and picture

wins_line = Manches : { $wins }. Il en faut { $goal }.
no_word_yet = Le mot n'est pas encore choisi.
word_line = Mot de { $length } lettres, un point par lettre cachée : { $shown }
own_word_line = Votre mot : { $word }.
faults_line = Erreurs : { $faults }.
strokes_line = { $left ->
        [one] Pendu à la prochaine erreur !
       *[other] Pendu dans { $left } erreurs.
    }
faults_title = Erreurs : { $count } sur { $most }
choosing = { $who } choisit un mot…
stamp_found = Trouvé !
stamp_hanged = Pendu !

## Reasons

why_rare = Il cache une lettre rare : { $letter } ne figure à l'intérieur que de { $share } % des mots de la liste du bot.
why_only_word = { $word } est le seul mot de la liste du bot qui convienne.
why_letter = { $count ->
        [one] Un seul mot de la liste du bot convient, et il cache un { $letter }.
       *[other] { $count } mots de la liste du bot conviennent, et un { $letter } se cache dans { $hits } d'entre eux.
    }
why_common = Aucun mot de la liste du bot ne convient, et { $letter } est parmi les lettres restantes les plus courantes.
why_unlikely = Parmi les mots possibles de la liste, { $guess } n'était juste { $hits ->
        [0] pour aucun.
       *[other] que pour { $hits }.
    }
