option_manches = Durée
    .value = { COUNT($value, "manche") }
pass = Passer
passes = { $who } passe.
manche = Manche { $number }/{ $of }
opening = { $of ->
        [1] {""}
       *[other] **Manche { $number }/{ $of }.**{" "}
    }
totals = { $at } · { $penalties ->
        [yes] pénalités
       *[no] points
    } : { $totals }
over = { $count ->
        [one] La manche est jouée
       *[other] Les { $count } manches sont jouées
    } : le plus { $penalties ->
        [yes] petit
       *[no] gros
    } total l'emporte.
last_column = Manche
total_column = Total
