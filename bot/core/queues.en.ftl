too_many = I am still working on your last { $most } requests of this kind. Wait for their answers, then ask again.
stale_hint = The game has moved on while I was looking: this hint would be out of date.
