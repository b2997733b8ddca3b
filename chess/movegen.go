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
	if room := dst[len(dst):cap(dst)]; len(room) >= MaxMoves {
		return dst[:len(dst)+p.generate((*moveList)(room), captures, quiets)]
	}
	var list moveList
	return append(dst, list[:p.generate(&list, captures, quiets)]...)
}

func (p *Position) canMove() bool {
	var list moveList
	return p.generate(&list, allSquares, allSquares) > 0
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
	us, them, king := p.us(), p.them(), p.King(p.turn)
	occupied := us | them
	wanted := them&captures | ^occupied&quiets

	if !p.checkers.several() {
		// In check, a move must take the checker or block it.
		evasions := allSquares
		if p.checkers != 0 {
			evasions = p.checkers | Between(king, p.checkers.First())
		}
		pinned := p.pinned(king)
		n = p.generatePawns(list, pinned, captures&evasions, quiets&evasions)
		n = p.generatePieces(list, n, pinned, wanted&evasions)
		if p.enPassant != NoSquare {
			for pawns := p.enPassantCapturers(p.enPassant) & captures; pawns != 0; pawns &= pawns - 1 {
				n = list.add(n, newMove(pawns.First(), p.enPassant)|enPassantKind)
			}
		}
	}

	for steps := KingAttacks(king) & wanted; steps != 0; steps &= steps - 1 {
		if to := steps.First(); p.Attackers(to, occupied^king.bit())&them == 0 {
			n = list.add(n, newMove(king, to))
		}
	}
	for rooks := p.castling & us & quiets; rooks != 0; rooks &= rooks - 1 {
		if m := newMove(king, rooks.First()) | castlingKind; p.castlingIsClear(m) && p.castlingIsSafe(m) {
			n = list.add(n, m)
		}
	}
	return n
}

// pinned returns the mover's pieces that stand alone between their king and a slider.
func (p *Position) pinned(king Square) (pinned Bitboard) {
	them := p.them()
	snipers := them & (BishopAttacks(king, them)&p.diagonalSliders() | RookAttacks(king, them)&p.straightSliders())
	for ; snipers != 0; snipers &= snipers - 1 {
		if shield := Between(king, snipers.First()) & p.us(); !shield.several() {
			pinned |= shield
		}
	}
	return pinned
}

// generatePawns starts the list with every pawn move but en passant, moving all
// the pawns at once. A pinned pawn may still go along the line to its king.
func (p *Position) generatePawns(list *moveList, pinned, captures, quiets Bitboard) (n int) {
	pawns, lines, forward := p.Pieces(p.turn, Pawn), &linesThrough[p.King(p.turn)&63], p.turn.forward()
	eastLine, westLine := lines.diagonal, lines.antidiagonal
	if p.turn == Black {
		eastLine, westLine = westLine, eastLine
	}
	east := (pawns &^ fileH &^ (pinned &^ eastLine)).shift(forward+1) & p.them() & captures
	west := (pawns &^ fileA &^ (pinned &^ westLine)).shift(forward-1) & p.them() & captures
	single, double := pawnPushes(p.turn, pawns&^(pinned&^lines.file), ^p.Occupied())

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
		n = list.addFrom(n, from, Attacks(p.At(from), from, occupied)&targets&lineThrough(from, p.King(p.turn)))
	}
	return n
}

// Perft counts the legal lines of play that are depth plies long, which is the
// usual test of a move generator. Moves of the last ply are generated, not made.
func (p *Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var list, leaves moveList
	moves := list[:p.generate(&list, allSquares, allSquares)]
	if depth == 1 {
		return uint64(len(moves))
	}
	var count uint64
	for _, m := range moves {
		undo := p.Make(m)
		if depth == 2 { // One list serves every leaf, and is cleared only once.
			count += uint64(p.generate(&leaves, allSquares, allSquares))
		} else {
			count += p.Perft(depth - 1)
		}
		p.Unmake(m, undo)
	}
	return count
}
