# Every game-icons.net glyph that we use, and its artist. Each is built as icons/<name>.svg.
glyphs:
  acid-blob: Lorc
  acrobatic: DarkZaitzev
  aero-bike: Delapouite
  alien-stare: Lorc
  anchor: Lorc
  android-mask: Lorc
  armor-upgrade: Delapouite
  armor-vest: Lorc
  astronaut-helmet: Delapouite
  aura: Lorc
  axe-swing: Lorc
  backpack: Delapouite
  backstab: Lorc
  ball-glow: Lorc
  bandit: Delapouite
  barbed-spear: Lorc
  baton: Skoll
  battery-100: PriorBlue
  battery-pack: Sbed
  battle-axe: Lorc
  battle-mech: Delapouite
  bayonet: Skoll
  bear-head: Delapouite
  beast-eye: Lorc
  binoculars: Delapouite
  biohazard: Lorc
  black-knight-helm: Delapouite
  bleeding-wound: Lorc
  blindfold: Delapouite
  bo: Delapouite
  bolt-bomb: Delapouite
  bolter-gun: Lorc
  bowie-knife: Skoll
  brain: Lorc
  brass-knuckles: Delapouite
  breastplate: Lorc
  brick-wall: Delapouite
  broadsword: Lorc
  broken-bone: Lorc
  bubbles: Lorc
  bull-horns: Lorc
  bullets: Lorc
  bullseye: Skoll
  canned-fish: Delapouite
  cannon-shot: Lorc
  cape-armor: Delapouite
  captain-hat-profile: Delapouite
  cauldron: DarkZaitzev
  cavalry: Delapouite
  charging-bull: Delapouite
  charm: Lorc
  chest-armor: Delapouite
  cigar: Delapouite
  claw-slashes: Lorc
  cloak-dagger: Lorc
  closed-doors: Delapouite
  compass: Lorc
  computing: Lord Berandas
  contract: Delapouite
  conversation: Lorc
  cowled: Lorc
  crescent-staff: Delapouite
  crossbow: Carl Olsen
  crossed-chains: Lorc
  crossed-pistols: Lorc
  crowned-skull: Lorc
  crystal-ball: Lorc
  dead-eye: Lorc
  death-skull: Sbed
  delivery-drone: Delapouite
  dervish-swords: Lorc
  desert-eagle: Skoll
  dodging: Lorc
  dynamite: Delapouite
  electric: Sbed
  energy-shield: Lorc
  energy-sword: Lorc
  enlightenment: Lorc
  falling: Sbed
  famas: Skoll
  fangs: Skoll
  feathered-wing: Lorc
  fencer: Delapouite
  fire-bomb: Lorc
  fireball: Lorc
  first-aid-kit: Delapouite
  fishing-net: Lorc
  fist: Skoll
  flame: Carl Olsen
  flamethrower: Delapouite
  flanged-mace: Delapouite
  flashlight: Delapouite
  focused-lightning: Lorc
  fox-head: Lorc
  frog: Lorc
  full-motorcycle-helmet: Delapouite
  gas-mask: Skoll
  gauntlet: Delapouite
  gladius: Skoll
  gloves: Delapouite
  goblin-head: Delapouite
  gorilla: Delapouite
  grab: Lorc
  grenade: Sbed
  gunshot: Lorc
  halberd: Lorc
  handcuffed: Delapouite
  handcuffs: Lorc
  hazard-sign: Lorc
  healing: Delapouite
  hearing-disabled: Skoll
  heart-beats: Delapouite
  heavy-fighter: Lord Berandas
  hidden: Lorc
  high-kick: Delapouite
  hood: Lorc
  hooded-figure: DarkZaitzev
  horned-reptile: Delapouite
  horned-skull: Lorc
  hourglass: Lorc
  human-target: Delapouite
  ice-bolt: Lorc
  ice-bomb: Lorc
  interceptor-ship: Delapouite
  invisible: Delapouite
  ion-cannon-blast: Lorc
  jet-fighter: Delapouite
  jetpack: Lorc
  jump-across: Delapouite
  kevlar-vest: Skoll
  kneeling: Delapouite
  knocked-out-stars: Delapouite
  laptop: Delapouite
  laser-blast: Lorc
  laser-turret: Delapouite
  laurel-crown: Lorc
  layered-armor: Lorc
  leather-vest: Lorc
  lee-enfield: Skoll
  light-sabers: Delapouite
  lightning-arc: Lorc
  lightning-spanner: Lorc
  lockpicks: Delapouite
  lungs: Delapouite
  machine-gun: Skoll
  machine-gun-magazine: Delapouite
  magic-shield: Lorc
  magic-swirl: Lorc
  magnet-blast: Lorc
  manacles: Lorc
  mechanical-arm: Lorc
  medical-pack: Sbed
  meditation: Lorc
  microchip: Lorc
  minigun: Lorc
  misdirection: Delapouite
  missile-launcher: Delapouite
  missile-swarm: Lorc
  muscle-up: Lorc
  ogre: Delapouite
  on-target: Lorc
  p90: Skoll
  padlock: Lorc
  person: Delapouite
  piercing-sword: Lorc
  pig-face: Lorc
  pill-drop: Lorc
  pin: Delapouite
  pirate-skull: Lorc
  pistol-gun: John Colburn
  plain-dagger: Lorc
  pocket-bow: Lorc
  pointy-hat: Lorc
  poison-bottle: Lorc
  poison-gas: Lorc
  power-button: Lord Berandas
  prisoner: Delapouite
  processor: Lorc
  pterodactylus: Delapouite
  public-speaker: Delapouite
  punch-blast: Lorc
  push: Delapouite
  quiver: Delapouite
  race-car: Skoll
  radio-tower: Delapouite
  rank-3: Skoll
  rat: Delapouite
  ray-gun: Lorc
  riot-shield: Lorc
  robber: Delapouite
  robot-golem: Lorc
  rolling-dices: Delapouite
  rope-coil: Delapouite
  run: Lorc
  saber-toothed-cat-head: Delapouite
  sabers-choc: Lorc
  sawed-off-shotgun: Delapouite
  scalpel: Lorc
  scorpion: Lorc
  scorpion-tail: Lorc
  screaming: Lorc
  sea-serpent: Lorc
  shield: Sbed
  shield-bash: Delapouite
  shield-reflect: Lorc
  shoulder-armor: Delapouite
  skeleton: Skoll
  skills: Delapouite
  sling: Delapouite
  snail: Lorc
  snake: Lorc
  snowflake-1: Lorc
  sonic-shout: Lorc
  space-suit: Lorc
  spaceship: Delapouite
  spartan-helmet: Delapouite
  spell-book: Delapouite
  spider-bot: Delapouite
  spider-web: Lorc
  spiked-shell: Lorc
  squid: Lorc
  squid-head: Lorc
  star-medal: Delapouite
  star-swirl: Lorc
  starfighter: Delapouite
  steel-door: Skoll
  steyr-aug: Skoll
  stone-block: Lorc
  stun-grenade: Delapouite
  surprised: Lorc
  swap-bag: Lorc
  sword-brandish: Delapouite
  sword-spin: Lorc
  syringe: Sbed
  tablet: Skoll
  target-shot: Lorc
  telescopic-baton: Skoll
  terror: Lorc
  tesla-coil: Lorc
  third-eye: Lorc
  three-friends: Delapouite
  thrown-spear: Lorc
  time-bomb: Lorc
  tired-eye: Delapouite
  toolbox: Delapouite
  torpedo: Delapouite
  tracked-robot: Delapouite
  troll: Skoll
  two-handed-sword: Delapouite
  upgrade: Delapouite
  usb-key: Delapouite
  vintage-robot: Lorc
  visored-helm: Lorc
  walkie-talkie: Delapouite
  warlock-hood: Delapouite
  wave-strike: Lorc
  winchester-rifle: Skoll
  wizard-staff: Lorc
  wolf-head: Lorc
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
  status/hazard: hazard-sign
  status/dogfight: interceptor-ship
  status/paralyzed: crossed-chains
  status/insane: beast-eye
  status/catatonic: meditation
  default/character: person
  default/npc: cowled
  default/object: wooden-crate
  default/vehicle: starfighter
  default/hazard: hazard-sign
  default/weapon: ray-gun
  default/armor: armor-vest
  default/equipment: backpack
  default/class: rank-3
  default/feat: upgrade
  default/talent: skills
  default/species: person
  default/technique: enlightenment
  default/secret: star-swirl
  default/power: aura
  default/tree: skills
  default/unarmed: fist
  default/fantasyCharacter: visored-helm
  default/fantasyNpc: cowled
  default/fantasyWeapon: broadsword
  default/fantasyArmor: breastplate
  default/fantasyGear: swap-bag
  default/fantasyFeat: upgrade
  default/fantasySpell: spell-book
  status/stunned: star-swirl
  status/wounded: bleeding-wound
  status/incapacitated: kneeling
  status/mortallyWounded: medical-pack
  status/usingForce: aura
  default/d6Character: person
  default/d6Npc: cowled
  default/d6Weapon: ray-gun
  default/d6Armor: armor-vest
  default/d6Equipment: backpack
  status/bleeding: bleeding-wound
  status/braced: anchor
  status/burning: flame
  status/charmed: charm
  status/concentrating: brain
  status/confused: misdirection
  status/corroded: acid-blob
  status/deafened: hearing-disabled
  status/disengaged: run
  status/dodging: dodging
  status/exhaustion: tired-eye
  status/flying: feathered-wing
  status/freezing: snowflake-1
  status/frightened: terror
  status/grappling: grab
  status/guarded: shield
  status/guarding: shield-bash
  status/helped: three-friends
  status/hidden: hidden
  status/ignited: flame
  status/invisible: invisible
  status/mounted: cavalry
  status/petrified: stone-block
  status/poisoned: poison-bottle
  status/readied: hourglass
  status/restrained: handcuffed
  status/shaken: screaming
  status/shocked: electric
  status/slowed: snail
  status/squeezing: contract
  status/stable: heart-beats
  status/surprised: surprised
  status/underwater: bubbles
  status/weakened: broken-bone
  default/sw5eCharacter: person
  default/sw5eNpc: cowled
  default/sw5eWeapon: ray-gun
  default/sw5eArmor: armor-vest
  default/sw5ePower: aura
  default/sw5eGear: backpack
  default/swurpgCharacter: person
  default/swurpgNpc: cowled
  default/swurpgWeapon: ray-gun
  default/swurpgArmor: armor-vest
  default/swurpgPower: aura
  default/swurpgGear: backpack

# Each is built as tokens/<name>.svg.
tokens:
  soldier: { glyph: steyr-aug, color: "#2c6b45" }
  scoundrel: { glyph: bandit, color: "#1c6f86" }
  jedi: { glyph: cowled, color: "#2f55ad" }
  scout-droid: { glyph: tracked-robot, color: "#5a4aa5" }
  trooper: { glyph: full-motorcycle-helmet, color: "#9c2a2e" }
  officer: { glyph: captain-hat-profile, color: "#7a1f47" }
  guard-droid: { glyph: robot-golem, color: "#a8481a" }
  landspeeder: { glyph: race-car, color: "#75502c" }
  speeder-bike: { glyph: aero-bike, color: "#75502c" }
  interceptor: { glyph: interceptor-ship, color: "#9c2a2e" }
  starfighter: { glyph: starfighter, color: "#1c6f86" }
  strike-fighter: { glyph: heavy-fighter, color: "#2f55ad" }
  freighter: { glyph: spaceship, color: "#2c6b45" }
  thug: { glyph: brass-knuckles, color: "#75502c" }
  pit-beast: { glyph: horned-reptile, color: "#6b2a1e" }
  militia-recruit: { glyph: lee-enfield, color: "#9c2a2e" }
  scout-trooper: { glyph: binoculars, color: "#9c2a2e" }
  heavy-trooper: { glyph: machine-gun, color: "#9c2a2e" }
  jet-trooper: { glyph: jetpack, color: "#9c2a2e" }
  squad-sergeant: { glyph: rank-3, color: "#7a1f47" }
  marksman: { glyph: dead-eye, color: "#9c2a2e" }
  commando: { glyph: black-knight-helm, color: "#9c2a2e" }
  field-commander: { glyph: star-medal, color: "#7a1f47" }
  honor-guard: { glyph: spartan-helmet, color: "#9c2a2e" }
  cutpurse: { glyph: robber, color: "#75502c" }
  gate-brute: { glyph: pig-face, color: "#75502c" }
  pirate-boarder: { glyph: pirate-skull, color: "#75502c" }
  pit-fighter: { glyph: gorilla, color: "#75502c" }
  knife-for-hire: { glyph: cloak-dagger, color: "#5c5a1e" }
  hired-gun: { glyph: crossed-pistols, color: "#5c5a1e" }
  bounty-hunter: { glyph: human-target, color: "#5c5a1e" }
  crime-boss: { glyph: cigar, color: "#7a1f47" }
  spy-drone: { glyph: delivery-drone, color: "#a8481a" }
  infantry-droid: { glyph: vintage-robot, color: "#a8481a" }
  runaway-loader: { glyph: mechanical-arm, color: "#a8481a" }
  gun-walker: { glyph: spider-bot, color: "#a8481a" }
  assassin-droid: { glyph: android-mask, color: "#a8481a" }
  siege-droid: { glyph: battle-mech, color: "#a8481a" }
  vent-rat: { glyph: rat, color: "#6b2a1e" }
  pack-hound: { glyph: wolf-head, color: "#6b2a1e" }
  cliff-screecher: { glyph: pterodactylus, color: "#6b2a1e" }
  horned-grazer: { glyph: charging-bull, color: "#6b2a1e" }
  ice-prowler: { glyph: saber-toothed-cat-head, color: "#6b2a1e" }
  sand-stinger: { glyph: scorpion, color: "#6b2a1e" }
  cave-titan: { glyph: ogre, color: "#6b2a1e" }
  dune-leviathan: { glyph: sea-serpent, color: "#6b2a1e" }
  dark-initiate: { glyph: hood, color: "#4d1220" }
  fallen-apprentice: { glyph: energy-sword, color: "#4d1220" }
  marsh-witch: { glyph: cauldron, color: "#4d1220" }
  dark-marauder: { glyph: dervish-swords, color: "#4d1220" }
  dark-sorcerer: { glyph: warlock-hood, color: "#4d1220" }
  dark-lord: { glyph: crowned-skull, color: "#4d1220" }
  knight: { glyph: visored-helm, color: "#2f55ad" }
  rogue: { glyph: hooded-figure, color: "#2c6b45" }
  mage: { glyph: pointy-hat, color: "#5a4aa5" }
  priest: { glyph: aura, color: "#1c6f86" }
  skeleton: { glyph: skeleton, color: "#9c2a2e" }
  tomb-robber: { glyph: goblin-head, color: "#75502c" }
  troll: { glyph: troll, color: "#6b2a1e" }
  wight: { glyph: crowned-skull, color: "#7a1f47" }
  iron-guardian: { glyph: robot-golem, color: "#a8481a" }
  engineer: { glyph: lightning-spanner, color: "#5a4aa5" }
  medic: { glyph: first-aid-kit, color: "#1f6b66" }
  blade-dancer: { glyph: dervish-swords, color: "#1f6b66" }
  vanguard: { glyph: battle-axe, color: "#5a4aa5" }
  adept: { glyph: warlock-hood, color: "#4d1220" }
  sharpshooter: { glyph: dead-eye, color: "#9c2a2e" }
  lurker: { glyph: scorpion, color: "#6b2a1e" }
  crate: { glyph: wooden-crate, color: "#4a5260" }
  door: { glyph: closed-doors, color: "#4a5260" }
  hatch: { glyph: steel-door, color: "#4a5260" }
  lock: { glyph: padlock, color: "#4a5260" }
  binding: { glyph: crossed-chains, color: "#4a5260" }
  wall: { glyph: brick-wall, color: "#4a5260" }
  console: { glyph: computing, color: "#4a5260" }
  gun: { glyph: ray-gun, color: "#4a5260" }
