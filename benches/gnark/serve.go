package main

import (
	"bufio"
	"fmt"
	"io"
	"math/big"
	"runtime"
	"time"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bls12-381/bandersnatch"
)

// variants is how many different inputs an operation cycles through.
const variants = 16

// serve reads lines "CURVE OP SIZE COUNT", runs the operation COUNT times on one thread and answers
// with the nanoseconds taken. It keeps the inputs of the last operation.
func serve(requests io.Reader, replies io.Writer) error {
	type job struct {
		curve, op string
		size      int
	}
	runtime.GOMAXPROCS(1)
	var (
		prepared job
		run      func(int)
		calls    int
	)
	lines := bufio.NewScanner(requests)
	for lines.Scan() {
		var wanted job
		var count int
		if _, err := fmt.Sscan(lines.Text(), &wanted.curve, &wanted.op, &wanted.size, &count); err != nil {
			return err
		}
		if wanted != prepared {
			if prepared, run = wanted, workload(wanted.curve, wanted.op, wanted.size); run == nil {
				return fmt.Errorf("there is no %s on %s", wanted.op, wanted.curve)
			}
			runtime.GC()
		}
		start := time.Now()
		for range count {
			run(calls % variants)
			calls++
		}
		fmt.Fprintln(replies, time.Since(start).Nanoseconds())
	}
	return lines.Err()
}

// workload prepares an operation. The result runs it on the input with the given number.
func workload(name, op string, size int) func(int) {
	if name == "bandersnatch" && op == "mul" {
		parameters := bandersnatch.GetEdwardsCurve()
		var generator bandersnatch.PointExtended
		return multiplication(*generator.FromAffine(&parameters.Base), &parameters.Order)
	}
	if curve := curves[name]; curve != nil {
		return curve.workload(op, size)
	}
	return nil
}

func inputs[T any](count int, build func(int) T) []T {
	values := make([]T, count)
	for i := range values {
		values[i] = build(i)
	}
	return values
}

func multiplication[P any](generator P, order *big.Int) func(int) {
	scalars := inputs(variants, func(i int) *big.Int { return derived(order, "scalar", i) })
	points := inputs(variants, func(i int) P { return multiple(generator, derived(order, "point", i)) })
	result := any(new(P)).(point[P])
	return func(i int) { result.ScalarMultiplication(&points[i], scalars[i]) }
}

func (l *library[F, A1, A2, J1, J2, T, SRS, PK, VK, Proof]) workload(op string, size int) func(int) {
	j1, j2, g1, g2 := l.generators()
	integers := inputs(variants, func(i int) *big.Int { return derived(l.order, "scalar", i) })
	// Input i is the window scalars[i:i+size].
	scalars := inputs(size+variants, func(i int) F { return scalar[F](derived(l.order, "coefficient", i)) })
	var key PK
	switch op {
	case "g1-mul":
		return multiplication(j1, l.order)
	case "g2-mul":
		return multiplication(j2, l.order)
	case "gt-exp":
		base := must(l.pair([]A1{g1}, []A2{g2}))
		result := any(new(T)).(interface{ ExpGLV(T, *big.Int) *T })
		return func(i int) { result.ExpGLV(base, integers[i]) }
	case "pairing":
		p := inputs(variants, func(i int) A1 { return multiple(g1, integers[i]) })
		q := inputs(variants, func(i int) A2 { return multiple(g2, integers[i]) })
		return func(i int) { must(l.pair(p[i:i+1], q[i:i+1])) }
	case "msm":
		points := l.toAffine(powersOfThree(j1, size))
		result := any(new(J1)).(interface {
			MultiExp([]A1, []F, ecc.MultiExpConfig) (*J1, error)
		})
		return func(i int) { must(result.MultiExp(points, scalars[i:i+size], ecc.MultiExpConfig{NbTasks: 1})) }
	case "g2-msm":
		powers := powersOfThree(j2, size)
		points := inputs(size, func(i int) A2 {
			return *any(new(A2)).(interface{ FromJacobian(*J2) *A2 }).FromJacobian(&powers[i])
		})
		result := any(new(J2)).(interface {
			MultiExp([]A2, []F, ecc.MultiExpConfig) (*J2, error)
		})
		return func(i int) { must(result.MultiExp(points, scalars[i:i+size], ecc.MultiExpConfig{NbTasks: 1})) }
	case "kzg-commit":
		*field[[]A1](&key, "G1") = l.toAffine(powersOfThree(j1, size))
		return func(i int) { must(l.commit(scalars[i:i+size], key, 1)) }
	case "kzg-open":
		*field[[]A1](&key, "G1") = l.toAffine(powersOfThree(j1, size))
		return func(i int) { must(l.open(scalars[i:i+size], scalars[i], key)) }
	case "kzg-verify":
		const degree = 4
		setup := must(l.newSRS(degree, derived(l.order, "tau", 0)))
		key, verifying := *field[PK](setup, "Pk"), *field[VK](setup, "Vk")
		polynomial := inputs(degree, func(i int) F { return scalar[F](integers[i]) })
		commitment := must(l.commit(polynomial, key))
		proofs := inputs(variants, func(i int) Proof { return must(l.open(polynomial, scalars[i], key)) })
		return func(i int) { check(l.verify(&commitment, &proofs[i], scalars[i], verifying)) }
	}
	return nil
}

// powersOfThree is the setup with τ = 3, which takes two operations a point to make and as long to
// use as any other.
func powersOfThree[J any](generator J, size int) []J {
	powers := make([]J, size)
	powers[0] = generator
	for i := 1; i < size; i++ {
		next := any(&powers[i]).(interface {
			Double(*J) *J
			AddAssign(*J) *J
		})
		next.Double(&powers[i-1])
		next.AddAssign(&powers[i-1])
	}
	return powers
}
