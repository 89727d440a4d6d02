line = une ligne

why_completes = { $move } fait { $row }.
why_double_threat = { $move } menace de faire { $row } à la fois en { $places } : on ne peut pas tout parer.
why_blocks = { $move } empêche l'adversaire de faire { $row } en { $place }.
why_threatens = { $move } menace de faire { $row } en { $place }.
why_prevents_fork = { $move } déjoue la double menace que l'adversaire préparait en { $place }.
why_prepares_fork = { $move } prépare une double menace, en { $place }.
why_allows = { $move } laisse l'adversaire faire { $row } en { $place }.
why_allows_fork = { $move } laisse l'adversaire jouer { $place }, avec deux menaces à la fois.
