# A definition's English is in its own file. A scene has no place for a name, so it is given here.
scenes-picnic-meadow-name = Picnic Meadow
