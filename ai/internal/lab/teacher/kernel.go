package teacher

// kernels are the loops in which a judge spends its time.
type kernels struct {
	// addSub adds one row to sum, and takes another away.
	addSub func(sum, add, sub *vector)
	// pair clips a view's neurons, and multiplies the first half by the second.
	pair func(products *[width / 2]uint8, sum *vector)
	// dense works out a block's neurons. The inputs are a multiple of sixteen.
	dense func(sums, bias *[lanes]int32, weights []quad, inputs []uint8)
}

var plain = kernels{
	addSub: func(sum, add, sub *vector) {
		for i := range sum {
			sum[i] += add[i] - sub[i]
		}
	},
	pair: func(products *[width / 2]uint8, sum *vector) {
		for i := range products {
			products[i] = uint8(min(max(sum[i], 0), 127) * min(max(sum[width/2+i], 0), 127) >> 7)
		}
	},
	dense: func(sums, bias *[lanes]int32, weights []quad, inputs []uint8) {
		*sums = *bias
		for i, x := range inputs {
			for lane := range sums {
				sums[lane] += int32(x) * int32(weights[i/4][lane][i%4])
			}
		}
	},
}
