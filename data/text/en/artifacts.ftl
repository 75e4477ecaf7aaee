## Figures on artifacts' cards

figure-dose = Damage/s
figure-jumps = Jumps
figure-victims = Victims
figure-execute = Kills below HP %
figure-bonus = Full gauge
figure-second_damage = Follow-up hit
figure-second_count = Follow-up count
figure-second_radius = Follow-up size
figure-second_period = Follow-up every
figure-monster_speed = Monster speed
figure-monster_evasion = Monster evasion
figure-monster_defence = Monster defence
figure-monster_power = Monster damage
figure-extra_shots = Extra shots
figure-area = Attack size
figure-fire_rate = Fire rate
figure-ripostes = Riposte volleys
