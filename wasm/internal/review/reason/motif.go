package reason

// A Motif is a kind of reason. Its value is an id that the element's review() gives out.
type Motif string

// The ways in which a game ends.
const (
	Mate          Motif = "mate"
	BackRankMate  Motif = "back-rank-mate"
	SmotheredMate Motif = "smothered-mate"
	Stalemate     Motif = "stalemate"
	Draw          Motif = "draw"
)

// The ways in which material is won. Material names no pattern.
const (
	HangingPiece     Motif = "hanging-piece"
	Exchange         Motif = "exchange"
	Fork             Motif = "fork"
	DoubleAttack     Motif = "double-attack"
	Pin              Motif = "pin"
	RelativePin      Motif = "relative-pin"
	Skewer           Motif = "skewer"
	DiscoveredAttack Motif = "discovered-attack"
	DoubleCheck      Motif = "double-check"
	TrappedPiece     Motif = "trapped-piece"
	RemovedDefender  Motif = "removed-defender"
	Deflection       Motif = "deflection"
	Overload         Motif = "overloaded-defender"
	MateThreat       Motif = "mate-threat"
	Promotion        Motif = "promotion"
	PawnRun          Motif = "pawn-run"
	Material         Motif = "material"
)

// The positional motifs, and Plain for when nothing is proven.
const (
	KingSafety    Motif = "king-safety"
	Development   Motif = "development"
	Tempo         Motif = "tempo"
	PassedPawn    Motif = "passed-pawn"
	PawnStructure Motif = "pawn-structure"
	Centre        Motif = "centre"
	BadTrade      Motif = "bad-trade"
	Activity      Motif = "piece-activity"
	OpenFile      Motif = "open-file"
	Outpost       Motif = "outpost"
	Ending        Motif = "ending"
	Plain         Motif = "plain"
)

// A Form is one way in which a motif comes about, and has one sentence. Besides
// those below, each positional.Kind is a form, whose piece is the feature's.
type Form string

// The forms of a mate or a draw. They have no pieces.
const (
	MateShown      Form = "mate" // the line ends in it
	MateAhead      Form = "long-mate"
	Stalemates     Form = "stalemate"
	NoMatingForce  Form = "dead-draw"
	FiftyMoves     Form = "fifty-moves"
	Repetition     Form = "repetition"
	PerpetualCheck Form = "perpetual-check"
)

// The forms of material that goes to the first capture. The pieces are the victim and its taker.
const (
	PutEnPrise    Form = "put-en-prise"
	Exposed       Form = "exposed" // the move opened a line to it
	ThreatIgnored Form = "threat-ignored"
	GuardLeft     Form = "guard-left"
	Undefended    Form = "undefended"
	Outnumbered   Form = "outnumbered"
	BadCapture    Form = "bad-capture"
	EnPassant     Form = "en-passant"
	WrongCapturer Form = "wrong-capturer"
	TakesTooSoon  Form = "takes-too-soon" // another move should come first
	NoRecapture   Form = "no-recapture"
	FreePiece     Form = "free-piece"
)

// The forms of a tactic, each with its pieces.
const (
	Forks           Form = "fork"              // the two targets
	AttacksTwo      Form = "double-attack"     // the two targets
	Pins            Form = "pin"               // the pinned piece, and what it shields
	AttacksPinned   Form = "pinned-target"     // the same
	GuardIsPinned   Form = "pinned-guard"      // the same
	Skewers         Form = "skewer"            // the piece in front, and the one behind
	Unmasks         Form = "discovered-attack" // the piece that is unmasked, and its target
	UnmasksCheck    Form = "discovered-check"  // the same
	Traps           Form = "trap"              // the trapped piece
	TakesGuard      Form = "removed-defender"  // the defender, and what it defended
	DrawsGuardAway  Form = "deflection"        // the same
	ThreatensMate   Form = "mate-threat"       // none
	Promotes        Form = "promotion"         // the pawn, where it stands at the start
	AttacksPiece    Form = "attack"            // the piece that the first move attacks, whatever falls in the end
	ChecksKing      Form = "king-hunt"         // the king, which is checked until material falls
	DrivesKing      Form = "king-driven"       // the king, where the first check sends it
	MaterialChanges Form = "material"          // none
)

// The other forms.
const (
	Chased        Form = "chased"         // the piece that has to move
	Cornered      Form = "cornered"       // the same, with Squares holding its only refuge
	MateLooms     Form = "mate-looms"     // none; Threat holds the mate
	Uncastled     Form = "uncastled"      // none
	IntoPawns     Form = "pawn-ending"    // none
	QueensOff     Form = "queens-off"     // the enemy king, which the queen could have attacked
	TradesBehind  Form = "trades-behind"  // the piece that is given
	TwoForRook    Form = "two-for-rook"   // none
	GoodForPoor   Form = "good-for-poor"  // the piece that is given, and the one that it takes
	TradeDevelops Form = "trade-develops" // the piece that takes back, where it stood
	Opposition    Form = "opposition"     // the king that takes it
	Unexplained   Form = "plain"          // none
)
