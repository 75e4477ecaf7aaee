"""The spirit animals, projectiles and structures that artifacts summon."""
