name: Armor Proficiency (light)
type: feat
icon: leather-vest
system:
  bonusFor: [noble, scout]
  effects:
    - { kind: proficiency, proficiency: lightArmor }
  notes: Light armor no longer hinders you, and its equipment bonuses count.
