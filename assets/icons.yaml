# Every game-icons.net glyph that we use, and its artist. Each is built as icons/<name>.svg.
glyphs:
  armor-upgrade: Delapouite
  armor-vest: Lorc
  astronaut-helmet: Delapouite
  aura: Lorc
  backpack: Delapouite
  ball-glow: Lorc
  bandit: Delapouite
  barbed-spear: Lorc
  baton: Skoll
  battery-100: PriorBlue
  battery-pack: Sbed
  battle-axe: Lorc
  bayonet: Skoll
  beast-eye: Lorc
  binoculars: Delapouite
  bleeding-wound: Lorc
  blindfold: Delapouite
  bo: Delapouite
  bowie-knife: Skoll
  brass-knuckles: Delapouite
  breastplate: Lorc
  brick-wall: Delapouite
  broadsword: Lorc
  bullets: Lorc
  bullseye: Skoll
  canned-fish: Delapouite
  cape-armor: Delapouite
  captain-hat-profile: Delapouite
  chest-armor: Delapouite
  cigar: Delapouite
  claw-slashes: Lorc
  closed-doors: Delapouite
  compass: Lorc
  computing: Lord Berandas
  cowled: Lorc
  crescent-staff: Delapouite
  crossbow: Carl Olsen
  crossed-chains: Lorc
  crossed-pistols: Lorc
  crowned-skull: Lorc
  death-skull: Sbed
  dodging: Lorc
  enlightenment: Lorc
  falling: Sbed
  famas: Skoll
  fangs: Skoll
  fencer: Delapouite
  fireball: Lorc
  first-aid-kit: Delapouite
  fist: Skoll
  flamethrower: Delapouite
  flanged-mace: Delapouite
  flashlight: Delapouite
  focused-lightning: Lorc
  full-motorcycle-helmet: Delapouite
  gas-mask: Skoll
  gladius: Skoll
  goblin-head: Delapouite
  grab: Lorc
  handcuffs: Lorc
  healing: Delapouite
  high-kick: Delapouite
  hooded-figure: DarkZaitzev
  horned-reptile: Delapouite
  human-target: Delapouite
  ice-bolt: Lorc
  jet-fighter: Delapouite
  jetpack: Lorc
  kevlar-vest: Skoll
  knocked-out-stars: Delapouite
  laptop: Delapouite
  laurel-crown: Lorc
  layered-armor: Lorc
  leather-vest: Lorc
  lee-enfield: Skoll
  light-sabers: Delapouite
  lockpicks: Delapouite
  lungs: Delapouite
  machine-gun: Skoll
  machine-gun-magazine: Delapouite
  magic-shield: Lorc
  manacles: Lorc
  medical-pack: Sbed
  meditation: Lorc
  minigun: Lorc
  missile-launcher: Delapouite
  muscle-up: Lorc
  on-target: Lorc
  p90: Skoll
  padlock: Lorc
  person: Delapouite
  pin: Delapouite
  pistol-gun: John Colburn
  plain-dagger: Lorc
  pocket-bow: Lorc
  pointy-hat: Lorc
  power-button: Lord Berandas
  prisoner: Delapouite
  quiver: Delapouite
  radio-tower: Delapouite
  rank-3: Skoll
  ray-gun: Lorc
  robot-golem: Lorc
  rolling-dices: Delapouite
  rope-coil: Delapouite
  scalpel: Lorc
  shield: Sbed
  shoulder-armor: Delapouite
  skeleton: Skoll
  skills: Delapouite
  sling: Delapouite
  snake: Lorc
  space-suit: Lorc
  spell-book: Delapouite
  spiked-shell: Lorc
  star-medal: Delapouite
  steel-door: Skoll
  steyr-aug: Skoll
  stun-grenade: Delapouite
  surprised: Lorc
  swap-bag: Lorc
  sword-brandish: Delapouite
  tablet: Skoll
  target-shot: Lorc
  telescopic-baton: Skoll
  tesla-coil: Lorc
  third-eye: Lorc
  thrown-spear: Lorc
  toolbox: Delapouite
  tracked-robot: Delapouite
  troll: Skoll
  upgrade: Delapouite
  usb-key: Delapouite
  visored-helm: Lorc
  walkie-talkie: Delapouite
  winchester-rifle: Skoll
  wizard-staff: Lorc
  wooden-crate: Delapouite

# Icons that the code asks for by purpose. Each is built as icons/<role>.svg.
roles:
  status/dead: death-skull
  status/unconscious: knocked-out-stars
  status/disabled: power-button
  status/prone: falling
  status/flatFooted: surprised
  status/helpless: prisoner
  status/blinded: blindfold
  status/persistent: bleeding-wound
  status/grabbed: grab
  status/grappled: manacles
  status/pinned: pin
  status/defensive: shield
  status/aiming: human-target
  status/paralyzed: crossed-chains
  status/insane: beast-eye
  status/catatonic: meditation
  default/character: person
  default/npc: cowled
  default/object: wooden-crate
  default/weapon: ray-gun
  default/armor: armor-vest
  default/equipment: backpack
  default/class: rank-3
  default/feat: upgrade
  default/talent: skills
  default/unarmed: fist
  default/fantasyCharacter: visored-helm
  default/fantasyNpc: cowled
  default/fantasyWeapon: broadsword
  default/fantasyArmor: breastplate
  default/fantasyGear: swap-bag
  default/fantasyFeat: upgrade
  default/fantasySpell: spell-book
  status/stunned: surprised
  status/wounded: bleeding-wound
  status/incapacitated: knocked-out-stars
  status/mortallyWounded: medical-pack
  status/usingForce: aura
  default/d6Character: person
  default/d6Npc: cowled
  default/d6Weapon: ray-gun
  default/d6Armor: armor-vest
  default/d6Equipment: backpack

# Each is built as tokens/<name>.svg.
tokens:
  soldier: { glyph: steyr-aug, color: "#2c6b45" }
  scoundrel: { glyph: bandit, color: "#1c6f86" }
  jedi: { glyph: cowled, color: "#2f55ad" }
  scout-droid: { glyph: tracked-robot, color: "#5a4aa5" }
  trooper: { glyph: full-motorcycle-helmet, color: "#9c2a2e" }
  officer: { glyph: captain-hat-profile, color: "#7a1f47" }
  guard-droid: { glyph: robot-golem, color: "#a8481a" }
  thug: { glyph: brass-knuckles, color: "#75502c" }
  pit-beast: { glyph: horned-reptile, color: "#6b2a1e" }
  knight: { glyph: visored-helm, color: "#2f55ad" }
  rogue: { glyph: hooded-figure, color: "#2c6b45" }
  mage: { glyph: pointy-hat, color: "#5a4aa5" }
  priest: { glyph: aura, color: "#1c6f86" }
  skeleton: { glyph: skeleton, color: "#9c2a2e" }
  tomb-robber: { glyph: goblin-head, color: "#75502c" }
  troll: { glyph: troll, color: "#6b2a1e" }
  wight: { glyph: crowned-skull, color: "#7a1f47" }
  iron-guardian: { glyph: robot-golem, color: "#a8481a" }
  crate: { glyph: wooden-crate, color: "#4a5260" }
  door: { glyph: closed-doors, color: "#4a5260" }
  hatch: { glyph: steel-door, color: "#4a5260" }
  lock: { glyph: padlock, color: "#4a5260" }
  binding: { glyph: crossed-chains, color: "#4a5260" }
  wall: { glyph: brick-wall, color: "#4a5260" }
  console: { glyph: computing, color: "#4a5260" }
  gun: { glyph: ray-gun, color: "#4a5260" }
