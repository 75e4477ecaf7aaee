# A definition's English is in its own file. A scene has no place for text, so that is given here.
scenes-picnic-meadow-name = Picnic Meadow
scenes-picnic-meadow-description = A meadow of linden trees, where the jam has got out of its jar.
