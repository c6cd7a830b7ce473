# What an editor shows for each key, by model. A model also has the keys of those that it extends.

Translations:
  it: In Italian.
  en: In English.

CardSpec:
  kind: A normal mercenary, a special one, or a prophecy.
  attack: A mercenary's attack.
  defence: A mercenary's defence.
  aggression: A mercenary's aggression.
  text: 'The wording, in either language, such as "any time: destroy 1 enemy mercenary".'
  name: The name that is shown. By default it is made from the id.
  article: The Italian article of the name, where the guess is wrong. "nessuno" and "nessuna" are for proper names.
  flavour: A line that is shown on the card and has no effect.
  art: The emblem that is drawn on the card, such as sword.
  printed: The text as the club prints it, where that differs from the wording.
  understood: False where the wording holds only a part of the printed text.

BoardSpec:
  squares: How many squares. With this key the board starts bare; without, the usual one is changed.
  routes: Each side's squares in order, from its first. By default Red goes up and Blue down.
  home: Whose ground each square is. By default, that of whoever reaches it sooner.
  towers: The squares that have a tower. Neither end of a route can.
  special: 'Square: what happens on landing there, worded like a card.'

SquaresSpec:
  red: Red's squares, singly or as stretches such as 1-20 or 18-13.
  blue: Blue's squares, singly or as stretches such as 1-20 or 18-13.

GameSpec:
  hand_limit: How many cards of each deck a player may hold.
  battle: What each side adds up in a battle. `usual` is the count that we assume.
  victory: The ways to win, any one of which is enough. `usual` is the one that we assume.
  rules: 'Number: text. One of the 42 in other words, or a further rule from 43 on.'

BattleSpec:
  attacker: What the attacker adds up.
  defender: What the defender adds up.
  lifo: What each lifo that is spent is worth.

WaySpec:
  arrive: So many mercenaries have passed the end of their route.
  towers: So many enemy towers are held, with no enemy on them.
  fallen: So many enemy mercenaries have been destroyed.

DiceSpec:
  lifi: A list of faces for each lifo.
  numbered: How many sides each numbered die has.

DecksSpec:
  red: Red's cards, by name or id.
  blue: Blue's cards, by name or id.

PhotoSpec:
  file: The name of a picture in the club's `pictures` folder.
  squares: The centre of each square, from square 1 on, in thousandths from the left and the top.

SettingsSpec:
  photo: A photo of the real board, on which the table is drawn.
  format: The number of this file's format.
  name: The club's name.
  address: Where the club has published its pocket app.
  board: The club's board.
  game: The club's hand limit, battle, victory and rules.
  dice: The club's dice.
  opening_hand: How many cards of each deck a player starts with.
  turn_limit: After how many turns a game is drawn.
  decks: The decks for the practice game. Without them, both players get every card.
  readings: The club's decisions. Those made on the page "Questions for the club" override these.

ScenarioSpec:
  format: The number of this file's format.
  title: By default, the file's name.
  story: Sets the scene.
  rules: The rules that it is about. The first is the one that it teaches.
  readings: Readings and assumptions that are switched for this scenario.
  board: The board, or changes to the usual one.
  game: The hand limit, battle, victory and rules, where they are not the usual ones.
  dice: The dice, if they are not the usual ones.
  cards: Cards by id, added to the set. One with the id of another takes its place.
  position: The table before the first step.
  steps: What the players attempt, in order.
  question: Asked before the last step.
  what_if: Other steps from the same position, which the bench shows beside these. Nothing else plays them.
  goal: A state for Red to reach, with the steps as one way there.

SideSpec:
  arrived: How many of its mercenaries have passed the end of their route.
  fallen: How many of its own mercenaries have been destroyed.
  hand: Card ids, both kinds in one list.
  deck: Card ids from the top, both kinds in one list.
  grave: Card ids.
  field: 'Mercenary: its square.'
  traps: 'Trap: its square.'
  lasting: 'Lasting card: its chips, or null if it has no number of turns.'
  lifi: 'Face: how many are kept.'
  spent: The mercenaries whose aggression has been used.
  protected: The cards in play that are protected.
  blocked: The mercenaries that are blocked, until their owner's current or coming turn ends.
  removed: The cards that are out of the game.
  controls: The opponent's cards, in play or in hand, that this player has taken. Each is still listed on its owner's side.
  attached: 'Lasting card: the mercenary to which it is attached.'

SidesSpec:
  turn: Whose turn it is.
  phase: The phase of that turn.
  winner: Who has won, if the game is over.
  red: Red's cards and lifi.
  blue: Blue's cards and lifi.

PositionSpec:
  turn_number: Counted from 1, over both players' turns.

EntryExpectation:
  verdict: What becomes of the attempt.
  rules: Rules that must all be cited during the step.

Expectation:
  not_rules: Rules that must not be cited during the step.
  draws: Who draws, in order.
  red: Parts of Red's side. Each that is named must match whole.
  blue: Parts of Blue's side. Each that is named must match whole.

AttemptSpec:
  by: Who does it. By default, the player whose turn it is, or who is being asked.
  summon: Summons this mercenary.
  play: Plays this prophecy.
  power: Uses the power of this mercenary.
  use: Spends a kept lifo with this face.
  aggression: Uses the aggression of this mercenary in a battle.
  reroll: Throws again the lifo that shows this face.
  result: The face that the reroll gives.
  roll: The numbered dice as they fall. In a battle, the attacker's and then the defender's.
  winner: Who the players say has won, where they declare it.
  target: The card, cards or face aimed at. Write blue.ogre where both players have the card.
  square: The square that is chosen.
  pay: The cards that are discarded or sacrificed as the cost.
  against: What this answers, if not the latest announcement. A card, pending or in play, or lifo, move, battle, throw, summon, power, square or trap.
  hidden: The card is played without being shown.
  ability: Which of the card's abilities, counted from 1.

EntrySpec:
  toss: How the coin falls for whoever tosses it.
  copy: The face that Copy copies.
  multiply: The face that the Multiplier is used on.
  draw: The deck of each card that is drawn.
  swap: The card that is swapped.
  discard: The cards that are discarded.
  sacrifice: The mercenaries that are sacrificed.
  occupy: Whether the attacker occupies the tower that it has cleared.
  choose: 'What a card leaves open: true or false for "you may", the number of an effect from 1, a number, a deck or a player.'
  shuffle: The cards that a shuffle puts on top, in order, or that chance picks.
  throw: The faces of the lifi that a card has thrown.
  pass: Lets one chance to answer go by.
  expect: Compared with what became of this entry.

StepSpec:
  throw: Throws the lifi, which show these faces.
  move: Moves this mercenary.
  dice: The numbered dice for the move.
  attack: Attacks this enemy.
  with: The attacker, where there is more than one that it could be.
  end_turn: Ends the turn.
  mix: Attempts to mix the two graves, or the two decks.
  register: Registers a deck of these cards.
  then: What the players do before the step is over. Each entry is taken at the first moment of its sort.
  expect: Compared with what the engine did, by `lifitutor check`. It never changes a ruling.
  say: Sets the scene for this step.
  role: In a lesson, whether the step is a plain case, a usual mistake or a border case.
  clauses: In a lesson, the clauses of the rule that the step shows.

QuestionSpec:
  ask: The question.
  given: 'The id of an assumption or a reading: how it is stated as a premise.'
  choices: The answers. The engine finds which one holds.

Claim:
  failed: The steps that are refused or burned, counted from 1. An empty list says that none is.
  events: Events that first happen in this order, in any step. Each has its `key`, and any of its arguments.

ChoiceSpec:
  say: The answer as it is offered.
  claim: What it says will happen, in the form of `expect`.
  why: Said to whoever picks it wrongly.

GoalSpec:
  say: The task.
  reach: What must be true for the goal to be reached.
  dice: How the numbered dice fall.
  faces: How the lifi fall.
  reroll: The face that a reroll gives.
  toss: How the coin falls.
  opponent: What Blue plays in its turn.
  answers: What Blue plays in answer, each as soon as it may.
  also: Moves that are added to those that Red is offered.
  given: The assumptions that are premises.
  fixed: The readings that are premises.
  hints: Shown one at a time, on request.
  wrong: Words about moves that lead away from the goal.
  guide: Words that lead move by move.

ReachSpec:
  draws: Who has drawn since the goal began, in order.
  turn: Whose turn it must be.
  phase: The phase that it must be.
  red: What Red must have. An empty list asks for none.
  blue: What Blue must have. An empty list asks for none.

SideGoal:
  hand: Cards that must be in the hand.
  deck: Cards that must be in the deck.
  grave: Cards that must be in the grave.
  spent: Mercenaries whose aggression must have been used.
  field: 'Mercenary: the square that it must be on.'
  lifi: 'Face: how many must be kept.'
  in_play: Cards that must be in play.
  registered: Cards that the registered deck must hold.
  squares: Squares that must each hold one of this player's mercenaries.
  hand_size: How many cards the hand must hold.
  turns_to_skip: How many turns this player must be due to skip.

RemarkSpec:
  move: 'Any move that has these keys, such as {play: bolt} or {move: any}.'
  say: What is said about it.
