line = a line

why_completes = { $move } makes { $row }.
why_double_threat = { $move } threatens { $row } on { $places } at once: only one can be blocked.
why_blocks = { $move } stops your opponent from making { $row } on { $place }.
why_threatens = { $move } threatens to make { $row } on { $place }.
why_prevents_fork = { $move } heads off the double threat that your opponent had ready on { $place }.
why_prepares_fork = { $move } prepares a double threat, on { $place }.
why_allows = { $move } lets your opponent make { $row } on { $place }.
why_allows_fork = { $move } lets your opponent play { $place }, with two threats at once.
