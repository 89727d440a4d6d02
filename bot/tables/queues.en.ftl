too_many = I am still working on your last { $most } requests of this kind. Wait for their answers, then ask again.
