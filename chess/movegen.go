package chess

// MaxMoves is more than the number of legal moves in any position. The Append
// methods are at their quickest when dst has room for this many more.
const MaxMoves = 256

// Moves returns the legal moves in a new slice.
func (p *Position) Moves() []Move { return p.AppendMoves(nil) }

// AppendMoves appends the legal moves to dst. It allocates only if dst must grow.
func (p *Position) AppendMoves(dst []Move) []Move { return p.appendMoves(dst, allSquares, allSquares) }

// AppendCaptures appends the legal captures and promotions to dst.
func (p *Position) AppendCaptures(dst []Move) []Move { return p.appendMoves(dst, allSquares, 0) }

// AppendQuiets appends the legal moves that neither capture nor promote to dst.
func (p *Position) AppendQuiets(dst []Move) []Move { return p.appendMoves(dst, 0, allSquares) }

func (p *Position) appendMoves(dst []Move, captures, quiets Bitboard) []Move {
	room := dst[len(dst):cap(dst)]
	if len(room) >= MaxMoves {
		return dst[:len(dst)+p.generate((*moveList)(room), captures, quiets)]
	}
	var list moveList
	return append(dst, list[:p.generate(&list, captures, quiets)]...)
}

// moveList is filled by methods that take its length and return the new one,
// which keeps the length in a register.
type moveList [MaxMoves]Move

func (l *moveList) add(n int, m Move) int {
	l[n&(MaxMoves-1)] = m
	return n + 1
}

// addFrom adds a move from one square to each of the targets.
func (l *moveList) addFrom(n int, from Square, targets Bitboard) int {
	for ; targets != 0; targets &= targets - 1 {
		n = l.add(n, newMove(from, targets.First()))
	}
	return n
}

// addSteps adds a move to each of the targets from one step behind it.
func (l *moveList) addSteps(n, step int, targets Bitboard) int {
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		n = l.add(n, newMove(to-Square(step), to))
	}
	return n
}

// addPromotions is addSteps with each of the four promotions, the queen first.
func (l *moveList) addPromotions(n, step int, targets Bitboard) int {
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		for r := Queen; r >= Knight; r-- {
			n = l.add(n, newMove(to-Square(step), to).promotingTo(r))
		}
	}
	return n
}

// generate fills the list with legal moves and returns how many there are.
// The masks captures and quiets each hold every square or none.
func (p *Position) generate(list *moveList, captures, quiets Bitboard) (n int) {
	king, occupied := p.King(p.turn), p.Occupied()
	wanted := p.them()&captures | ^occupied&quiets
	pinned, evasions := p.constraints(king)

	n = p.generatePawns(list, pinned, captures&evasions, quiets&evasions)
	n = p.generatePieces(list, n, pinned, wanted&evasions)
	if p.enPassant != NoSquare {
		for pawns := p.enPassantCapturers(p.enPassant) & captures; pawns != 0; pawns &= pawns - 1 {
			n = list.add(n, newMove(pawns.First(), p.enPassant)|enPassantKind)
		}
	}
	n = list.addFrom(n, king, p.safeSquares(KingAttacks(king)&wanted, occupied^king.bit()))
	if p.castling&p.us()&quiets != 0 {
		for rooks := p.castlingRooks(allSquares); rooks != 0; rooks &= rooks - 1 {
			n = list.add(n, newMove(king, rooks.First())|castlingKind)
		}
	}
	return n
}

// constraints returns the mover's pieces that are pinned to their king, and the
// squares on which a piece deals with check by capturing or blocking: all of
// them when there is no check, and none when it is double.
func (p *Position) constraints(king Square) (pinned, evasions Bitboard) {
	them := p.them()
	snipers := them & (BishopAttacks(king, them)&p.diagonalSliders() | RookAttacks(king, them)&p.straightSliders())
	for ; snipers != 0; snipers &= snipers - 1 {
		shield := Between(king, snipers.First()) & p.us()
		if !shield.several() {
			pinned |= shield
		}
	}
	switch {
	case p.checkers == 0:
		return pinned, allSquares
	case p.checkers.several():
		return pinned, 0
	}
	return pinned, p.checkers | Between(king, p.checkers.First())
}

// pawnTargets returns where the pawns capture to either side, and where they go
// by one step and by two. A pinned pawn may still go along the line to its king.
func (p *Position) pawnTargets(pinned Bitboard) (east, west, single, double Bitboard) {
	pawns, lines, them := p.Pieces(p.turn, Pawn), &linesThrough[p.King(p.turn)&63], p.them()
	rising, falling := pawns&^(pinned&^lines.diagonal), pawns&^(pinned&^lines.antidiagonal)
	single, double = pawnPushes(p.turn, pawns&^(pinned&^lines.file), ^p.Occupied())
	if p.turn == White {
		return rising &^ fileH << 9 & them, falling &^ fileA << 7 & them, single, double
	}
	return falling &^ fileH >> 7 & them, rising &^ fileA >> 9 & them, single, double
}

// pinnedTargets returns where a pinned piece other than a pawn may go.
func (p *Position) pinnedTargets(from Square) Bitboard {
	return Attacks(p.At(from), from, p.Occupied()) & lineThrough(from, p.King(p.turn))
}

// generatePawns starts the list with every pawn move but en passant.
func (p *Position) generatePawns(list *moveList, pinned, captures, quiets Bitboard) (n int) {
	east, west, single, double := p.pawnTargets(pinned)
	east, west = east&captures, west&captures
	forward := p.turn.forward()
	if (east|west|single)&backRanks != 0 {
		n = list.addPromotions(n, forward+1, east&backRanks)
		n = list.addPromotions(n, forward-1, west&backRanks)
		n = list.addPromotions(n, forward, single&backRanks&captures)
	}
	n = list.addSteps(n, forward+1, east&^backRanks)
	n = list.addSteps(n, forward-1, west&^backRanks)
	n = list.addSteps(n, forward, single&^backRanks&quiets)
	return list.addSteps(n, 2*forward, double&quiets)
}

// generatePieces adds the moves of knights, bishops, rooks and queens to the targets.
func (p *Position) generatePieces(list *moveList, n int, pinned, targets Bitboard) int {
	free, occupied := p.us()&^pinned, p.Occupied()
	for rest := free & p.byRole[Knight]; rest != 0; rest &= rest - 1 {
		from := rest.First()
		n = list.addFrom(n, from, KnightAttacks(from)&targets)
	}
	for rest := free & p.diagonalSliders(); rest != 0; rest &= rest - 1 {
		from := rest.First()
		n = list.addFrom(n, from, BishopAttacks(from, occupied)&targets)
	}
	for rest := free & p.straightSliders(); rest != 0; rest &= rest - 1 {
		from := rest.First()
		n = list.addFrom(n, from, RookAttacks(from, occupied)&targets)
	}
	for rest := pinned &^ p.byRole[Pawn]; rest != 0; rest &= rest - 1 {
		from := rest.First()
		n = list.addFrom(n, from, p.pinnedTargets(from)&targets)
	}
	return n
}
