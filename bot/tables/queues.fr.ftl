too_many = Je m'occupe encore de vos { $most } dernières demandes de ce genre. Attendez les réponses, puis redemandez.
