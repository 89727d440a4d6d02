too_many = Je m'occupe encore de vos { $most } dernières demandes de ce genre. Attendez les réponses, puis redemandez.
stale_hint = La partie a avancé pendant que je cherchais : ce conseil ne vaudrait plus.
