package wording_test

import "github.com/tabiya/tabiya/wasm/internal/review/reason"

var examples = []example{
	{
		game: "f3 e5 g4", best: "e4", refutation: "Qh4#",
		after: reason.Prospect{Mate: -1},
		motif: reason.Mate, text: "This allows mate in one: Qh4#.",
	},
	{
		fen: "2r3k1/1q3ppp/8/8/8/8/3R1PPP/3R2K1 b - - 0 20", game: "Qa6", best: "h6", refutation: "Rd8+ Rxd8 Rxd8#",
		after: reason.Prospect{Mate: -2},
		motif: reason.BackRankMate, text: "This allows a back-rank mate in two: 21.Rd8+ Rxd8 22.Rxd8#.",
	},
	{
		fen: "6rk/p5pp/8/6N1/8/8/8/K7 w - - 0 1", game: "Kb2", best: "Nf7#", refutation: "h6",
		before: reason.Prospect{Chance: 97, Mate: 1}, after: reason.Prospect{Chance: 40},
		motif: reason.SmotheredMate, text: "This misses a smothered mate in one: Nf7#.",
	},
	{
		fen: "4k3/8/8/3b4/8/5N2/4K2P/8 w - - 0 1", game: "Kd2", best: "Nd4", refutation: "Bxf3",
		motif: reason.HangingPiece, text: "This stops defending the knight on f3: Bxf3 wins it.",
	},
	{
		fen: "4k3/8/8/3b4/8/5N2/7P/K7 w - - 0 1", game: "h3", best: "Nd4", refutation: "Bxf3",
		motif: reason.HangingPiece, text: "This leaves the knight on f3 undefended: Bxf3 wins it.",
	},
	{
		game: "e4 d5 Qg4", best: "exd5", refutation: "Bxg4",
		motif: reason.HangingPiece, text: "This puts the queen where the bishop on c8 can take it: Bxg4 wins it.",
	},
	{
		game: "e4 e5 Nf3 d6 Nc3 Bg4 h3 a6 a3 b6", best: "Bh5", refutation: "hxg4",
		motif: reason.HangingPiece, text: "This ignores the threat to the bishop on g4: hxg4 wins it.",
	},
	{
		game: "e4 Nf6 e5 d6 d4 a6", best: "dxe5", refutation: "exf6 exf6",
		motif: reason.Exchange, text: "This ignores the threat to the knight on f6: 4.exf6 exf6 wins a knight for a pawn.",
	},
	{
		game: "e4 e5 Nf3 d6 Nc3 Bg4 h3 a6 a3", best: "hxg4", refutation: "Bh5",
		motif: reason.HangingPiece, text: "This misses a free bishop on g4: hxg4 wins it.",
	},
	{
		game: "d4 d5 Nf3 e6 Bg5 Nc6 a3 Qxg5 a4", best: "Nxg5", refutation: "Qd8",
		before: reason.Prospect{Chance: 90},
		motif:  reason.Material, text: "This fails to take back on g5: Nxg5 wins the queen.",
	},
	{
		game: "d4 d5 Nf3 e6 Bg5 Nf6 e3 Ne4", best: "Be7", refutation: "Bxd8 Kxd8",
		motif: reason.Exchange, text: "This exposes the queen on d8 to the bishop on g5: 5.Bxd8 Kxd8 wins the queen for a bishop.",
	},
	{
		fen: "3r2k1/5ppp/5n2/8/8/1BN5/5PPP/6K1 w - - 0 1", game: "Nd5", best: "g3", refutation: "Nxd5 Bxd5 Rxd5",
		motif: reason.Exchange, text: "This leaves the knight on d5 short of defenders: 1...Nxd5 2.Bxd5 Rxd5 wins a bishop.",
	},
	{
		game: "e4 e5 Nf3 Nc6 Nxe5", best: "Bb5", refutation: "Nxe5",
		motif: reason.HangingPiece, text: "This capture gives up a knight for a pawn: Nxe5 simply takes back.",
	},
	{
		fen: "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1", game: "h6", best: "Kd7", refutation: "Nc7+ Kd7 Nxa8",
		motif: reason.Fork, text: "This allows a fork: Nc7+ attacks both the king and the rook on a8. That wins a rook.",
	},
	{
		fen: "r3k3/7p/8/3N4/8/8/P7/4K3 w - - 0 1", game: "a3", best: "Nc7+ Kd7 Nxa8", refutation: "Kd7",
		motif: reason.Fork, text: "This misses a fork: Nc7+ attacks both the king and the rook on a8. That wins a rook.",
	},
	{ // A move comes between the capture and the recapture, and nothing is lost.
		fen: "r5k1/5pp1/7p/3b4/8/5N2/P5PP/2R3K1 w - - 0 1", game: "h3", best: "h4", refutation: "Bxf3 Rc2 Kh7 gxf3",
		motif: reason.Plain, text: "This allows Bxf3. White goes from level to losing.",
	},
	{ // A fork that the line does not cash in is not proven.
		fen: "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1", game: "h6", best: "Kd7", refutation: "Nc7+ Kd7 Nb5",
		motif: reason.Plain, text: "This allows Nc7+. Black goes from level to losing.",
	},
	{
		fen: "3qk3/8/8/8/8/8/5PPP/R4K2 b - - 0 1", game: "Qe7", best: "Kf7", refutation: "Re1 Qxe1+ Kxe1",
		motif: reason.Pin, text: "This allows a pin: Re1 pins the queen on e7 to the king. That wins the queen for a rook.",
	},
	{
		fen: "4k3/8/3p4/8/6n1/8/5PPP/4R1K1 b - - 0 1", game: "Ne5", best: "Kd7", refutation: "f4 Kd7 fxe5 dxe5",
		motif: reason.Pin, text: "This allows an attack on a pinned piece: f4 attacks the knight on e5, which is pinned to the king. That wins a knight.",
	},
	{
		fen: "7r/8/3k4/8/8/8/8/2B3K1 b - - 0 1", game: "Ke5", best: "Kd5", refutation: "Bb2+ Ke4 Bxh8",
		motif: reason.Skewer, text: "This allows a skewer: Bb2+ attacks the king and the rook on h8 behind it. That wins a rook.",
	},
	{
		fen: "3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 b - - 0 1", game: "Qd6", best: "Qe7", refutation: "Bxh7+ Kxh7 Rxd6",
		motif: reason.DiscoveredAttack, text: "This allows a discovered attack: Bxh7+ unmasks the rook on d1, which attacks the queen on d6. That wins the queen and a pawn for a bishop.",
	},
	{
		fen: "2k5/1pp5/p7/8/8/8/PP1b1PPP/R4K2 b - - 0 1", game: "Bb4", best: "Bg5", refutation: "a3 Bc5",
		motif: reason.Tempo, text: "This loses time: a3 attacks the bishop on b4, which has to move. Black goes from level to losing.",
	},
	{
		fen: "2k4r/ppp5/8/8/8/4B3/5PPP/6K1 w - - 0 1", game: "Bxa7", best: "g3", refutation: "b6 Bxb6 cxb6",
		motif: reason.Material, text: "This loses a bishop for two pawns after 1...b6 2.Bxb6 cxb6. White goes from level to losing.",
	},
	{
		fen: "6k1/5ppp/4bn2/6B1/8/8/5PPP/3R2K1 b - - 0 1", game: "Bd5", best: "h6", refutation: "Bxf6 gxf6 Rxd5",
		motif: reason.RemovedDefender, text: "This allows the removal of a defender: Bxf6 takes the knight that guards the bishop on d5. That wins a knight.",
	},
	{
		game: "e4 e5 d4 exd4 c3 dxc3 Bc4 d6 Nxc3 Nf6 e5 dxe5", best: "Qe7", refutation: "Bxf7+ Kxf7 Qxd8",
		motif: reason.Deflection, text: "This allows a deflection: Bxf7+ draws the king away from the queen on d8. That wins the queen for a bishop.",
	},
	{
		game: "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6", best: "Qe7 Qxe4 d6 d4 dxe5 dxe5", refutation: "Nc6+ Be7 Nxd8 Kxd8",
		motif: reason.DiscoveredAttack, text: "This allows a discovered check: Nc6+ unmasks the queen on e2. That wins the queen for a knight.",
	},
	{
		fen: "r6k/7p/8/ppp5/8/1B6/PPP5/1K6 w - - 0 1", game: "Kc1", best: "c3", refutation: "c4 Bxc4 bxc4",
		motif: reason.TrappedPiece, text: "This lets Black trap the bishop: after c4 it has no safe square to go to from b3. That wins a bishop for a pawn.",
	},
	{
		fen: "r4rk1/3b1ppp/8/8/8/3B4/5P1P/3Q2K1 b - - 0 1", game: "Bh3", best: "Be6", refutation: "Qh5 g6 Qxh3",
		motif: reason.MateThreat, text: "This allows a threat of mate: Qh5 threatens Qxh7#, and stopping that costs a bishop.",
	},
	{
		fen: "r5k1/5pp1/6n1/8/8/1B6/2Q5/6K1 b - - 0 1", game: "Rd8", best: "Nf8", refutation: "Qxg6 Kf8",
		motif: reason.Pin, text: "This allows a capture that uses a pin: Qxg6 works because the pawn on f7 is pinned to the king. That wins a knight.",
	},
	{
		fen: "8/8/2k5/P7/8/8/8/K7 b - - 0 1", game: "Kd5", best: "Kb5", refutation: "a6 Kc6 a7 Kc7 a8=Q",
		motif: reason.PawnRun, text: "This lets the a-pawn through to promote: 2.a6 Kc6 3.a7 Kc7 4.a8=Q.",
	},
	{
		fen: "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", game: "Qf7", best: "Qf8#", refutation: "",
		before: reason.Prospect{Chance: 95}, after: reason.Prospect{Chance: 50, Drawn: true},
		motif: reason.Stalemate, text: "This throws away the win by stalemate: Black has no legal move.",
	},
	{
		fen: "6k1/RR6/8/8/8/8/4q1P1/6K1 w - - 0 1", game: "Rc7", best: "Rb8+", refutation: "Qe1+ Kh2 Qh4+ Kg1 Qe1+",
		before: reason.Prospect{Chance: 95}, after: reason.Prospect{Chance: 50, Drawn: true},
		motif: reason.Draw, text: "This throws away the win by allowing perpetual check, starting with Qe1+.",
	},
	{
		fen: "8/3rk3/8/4p3/4P3/8/4K3/3R4 w - - 0 1", game: "Rxd7+", best: "Rh1", refutation: "Kxd7",
		motif: reason.BadTrade, text: "This trades into a bad pawn ending, after Kxd7. White goes from level to losing.",
	},
	{
		game: "e4 e5 Qh5 Nc6 Qf5", best: "Bc4", refutation: "d6 Qf3",
		after: reason.Prospect{Chance: 35},
		motif: reason.KingSafety, text: "This misses an attack on the king: Bc4 threatens Qxf7#. White goes from level to clearly worse.",
	},
	{
		game: "e4 e5 f4 exf4 g3 Nc6 gxf4", best: "Nf3 d5 exd5", refutation: "Qh4+ Ke2 d5 Nf3 Qe7",
		motif: reason.KingSafety, text: "This exposes the king: Qh4+ drives it out to e2, where it is open to attack. White goes from level to losing.",
	},
	{
		game: "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6 g4", best: "c3 Nf6 d3", refutation: "h5 g5 a6",
		motif: reason.KingSafety, text: "This weakens the king: after h5, it has no pawn cover on g2. White goes from level to losing.",
	},
	{
		game: "e4 e5 Nf3 Nc6 Ng1", best: "Bb5 Nf6 Nc3", refutation: "Nf6 d3 Bc5",
		motif: reason.Development, text: "This falls behind in development: after Nf6, the pieces on b1, c1, f1 and g1 are still at home. White goes from level to losing.",
	},
	{
		fen: "6k1/5ppp/2p5/1pP5/P7/8/5PPP/6K1 w - - 0 1", game: "Kf1", best: "axb5 cxb5 c6 Kf8", refutation: "bxa4 Ke1 a3",
		motif: reason.Ending, text: "This lets a pawn get away: after bxa4, the king cannot catch the pawn on a4. It also loses a pawn. White goes from level to losing.",
	},
	{
		fen: "r2q1rk1/pp3ppp/2p5/8/6b1/5N2/PPP1QPPP/R4RK1 w - - 0 20", game: "Qe7", best: "Qe3 Bxf3 Qxf3", refutation: "Bxf3 Qxd8 Raxd8 gxf3",
		motif: reason.PawnStructure, text: "This spoils the pawn structure: after 20...Bxf3 21.Qxd8 Raxd8 22.gxf3, the pawns on f2 and f3 are doubled. White goes from level to losing.",
	},
	{
		fen: "r5k1/pp3ppp/2p5/8/8/2P5/PP3PPP/R5K1 w - - 0 20", game: "a3", best: "Rd1 Kf8", refutation: "Rd8 Kf1",
		motif: reason.OpenFile, text: "This gives up the open d-file: after Rd8, the enemy rook holds it from d8. White goes from level to losing.",
	},
	{
		fen: "2r3k1/pp3ppp/2np4/4p3/4P3/2PB4/PP3PPP/2R3K1 w - - 0 20", game: "c4", best: "Rd1 Kf8", refutation: "Nd4 Kf1",
		motif: reason.Outpost, text: "This gives the enemy knight an outpost: after Nd4, no pawn can drive it from d4. White goes from level to losing.",
	},
	{
		fen: "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1", game: "Kd3", best: "Ke4 Kd6", refutation: "Kd5 e3",
		motif: reason.Ending, text: "This misses the opposition: after Ke4, the kings face each other and Black has to give way. White goes from level to losing.",
	},
	{
		fen: "6k1/RR6/8/8/8/8/4q1P1/6K1 b - - 0 1", game: "Qe6", best: "Qe1+ Kh2 Qh4+ Kg1 Qe1+", refutation: "Rb8+ Qe8 Rxe8#", before: reason.Prospect{Chance: 50, Drawn: true},
		motif: reason.Draw, text: "This misses a draw by perpetual check, starting with Qe1+.",
	},
	{
		fen: "r4rk1/ppp2ppp/3b4/8/8/3Q1N2/PPP2PPP/R4RK1 b - - 0 1", game: "Bf4", best: "Rad8", refutation: "Qe4 Bh6 Qxb7",
		motif: reason.DoubleAttack, text: "This allows a double attack: Qe4 attacks both the bishop on f4 and the pawn on b7. That wins a pawn. Black goes from level to losing.",
	},
	{ // A check comes first, and the queen is still the point.
		fen: "4r1k1/5ppp/2b5/8/8/7P/5PP1/3Q2K1 w - - 0 1", game: "Qa4", best: "Qd2", refutation: "Re1+ Kh2 Bxa4",
		motif: reason.Material, text: "This puts the queen where the bishop on c6 can take it: 1...Re1+ 2.Kh2 Bxa4 wins the queen.",
	},
	{
		game: "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 Ng5 O-O Nxf7", best: "d3 h6 Nf3", refutation: "Rxf7 Bxf7+ Kxf7 d3 d6",
		motif: reason.BadTrade,
		text:  "This gives two minor pieces for a rook and a pawn, after 6...Rxf7 7.Bxf7+ Kxf7. The two pieces are stronger. White goes from level to losing.",
	},
	{
		game: "e4 e5 Nf3 d6 d4 Be7 d5 c6 dxc6", best: "c4 Nf6 Nc3", refutation: "Nxc6 Nc3 Nf6",
		motif: reason.BadTrade, text: "This trade helps Black: Nxc6 brings the knight out from b8. White goes from level to losing.",
	},
	{
		fen: "2r3k1/ppb2ppp/1p1p4/3Np3/4P3/2P5/PP3PPP/R5K1 w - - 0 25", game: "Nxc7", best: "f3 Kf8", refutation: "Rxc7 f3 Kf8",
		motif: reason.BadTrade,
		text:  "This trades a good piece for a poor one: the knight on d5 had more scope than the bishop on c7. White goes from level to losing.",
	},
	{
		game: "e4 e5 Nf3 Nc6 Bc4 Bc5 a3", best: "O-O Nf6 d3", refutation: "Nf6 d3 d6",
		motif: reason.KingSafety, text: "This leaves the king in the centre, when it was time for O-O. White goes from level to losing.",
	},
	{
		game: "e4 d5 exd5 Qxd5 Nf3", best: "Nc3 Qa5 Nf3", refutation: "Nf6 d4 e6",
		motif: reason.Tempo, text: "This misses a gain of time: Nc3 attacks the queen on d5, which has to move. White goes from level to losing.",
	},
}
