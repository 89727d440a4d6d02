ask_double = Lancez les dés, ou proposez d'abord de doubler l'enjeu, de { $value } à { $doubled } points.
ask_answer = On vous double. Acceptez, et la partie vaut **{ $doubled } points** ; refusez, et vous la perdez pour **{ COUNT($value, "point") }**.
double_button = Doubler à { $doubled }
accepte_button = Accepter à { $doubled }
refuse_button = Refuser et céder { $value }

doubles = { $who } propose de doubler l'enjeu, à { $value }.
takes = { $who } accepte, et prend le videau à { $value }.
drops = { $who } refuse.

answer_first = On vous double : répondez d'abord `accepte` ou `refuse`.
not_offered = Personne ne vous a proposé de doubler.
not_yours = Le videau est à l'adversaire : vous ne pourrez doubler qu'après avoir accepté son prochain double.

centred_line = Le videau est au centre, à 1.
owned_line = Le videau est à { $value }, chez { $who }.
offered_line = { $who } propose de doubler à { $value }, et attend la réponse.
