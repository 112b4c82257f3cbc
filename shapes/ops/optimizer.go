package ops

import (
	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/internal/each"
)

func init() {
	register("adagrad_", adagrad)
	register("adamax_", adamax)
	register("average_accumulates_", averageAccumulates)
	register("lars_momentum_", larsMomentum)
	register("lamb_", lamb)
	register("rprop_", rprop)
	register("sgd_", sgd)
	register("momentum_", momentumStep)
	register("asgd_", asgd)
	register("adadelta_", adadelta)
	register("rmsprop_", rmsprop)
	register("adam_", adam)
	register("adamw_", adam)
	register("nadam_", nadam)
	register("radam_", radam)
	register("check_finite_and_unscale_", checkFiniteAndUnscale)
	register("update_loss_scaling_", updateLossScaling)
}

// updated returns an optional operand after an operator has changed its elements.
func updated(state *shapes.Tensor) shapes.Tensor {
	if state == nil {
		return shapes.Tensor{}
	}
	return state.Like()
}

// masterCopy returns the weights in full precision, which kernels set only if they are asked to.
func masterCopy(param shapes.Tensor, masterParam *shapes.Tensor, multiPrecision bool) shapes.Tensor {
	if masterParam == nil || !multiPrecision {
		return shapes.Tensor{}
	}
	return param.WithDType(masterParam.DType())
}

// optimize states what every optimizer needs: one learning rate, a gradient for each weight, and states of the weights' shape.
func optimize(c *shapes.Ctx, param, grad, learningRate shapes.Tensor, states ...shapes.Tensor) {
	scalarOf(c, learningRate)
	readsFrom(c, param.Size(), &grad)
	c.SameShape(param, states...)
}

func sgd(c *shapes.Ctx, param, learningRate, grad shapes.Tensor, masterParam *shapes.Tensor, multiPrecision bool) (paramOut, masterParamOut shapes.Tensor) {
	optimize(c, param, grad, learningRate)
	return param.Like(), masterCopy(param, masterParam, multiPrecision)
}

func momentumStep(c *shapes.Ctx, param, grad, velocity, learningRate shapes.Tensor, masterParam *shapes.Tensor, multiPrecision bool) (paramOut, velocityOut, masterParamOut shapes.Tensor) {
	optimize(c, param, grad, learningRate)
	c.Equal(velocity.Size(), param.Size())
	return param.Like(), param.WithDType(velocity.DType()), masterCopy(param, masterParam, multiPrecision)
}

func asgd(c *shapes.Ctx, param, grad, learningRate, d, y, n shapes.Tensor, masterParam *shapes.Tensor, multiPrecision bool) (paramOut, dOut, yOut, masterParamOut shapes.Tensor) {
	optimize(c, param, grad, learningRate)
	c.Equal(d.Size(), param.Size())
	c.Equal(y.Size(), param.Size())
	scalarOf(c, n)
	return param.Like(), d.Like(), y.Like(), masterCopy(param, masterParam, multiPrecision)
}

func adagrad(c *shapes.Ctx, param, grad, moment, learningRate shapes.Tensor, masterParam *shapes.Tensor, multiPrecision bool) (paramOut, momentOut, masterParamOut shapes.Tensor) {
	optimize(c, param, grad, learningRate, moment, updated(masterParam))
	return param.Like(), moment.Like(), masterCopy(param, masterParam, multiPrecision)
}

func adamax(c *shapes.Ctx, param, grad, learningRate, moment, infNorm, beta1Pow shapes.Tensor, masterParam *shapes.Tensor, multiPrecision bool) (paramOut, momentOut, infNormOut, masterParamOut shapes.Tensor) {
	optimize(c, param, grad, learningRate, grad, moment, infNorm, updated(masterParam))
	scalarOf(c, beta1Pow)
	return param.Like(), moment.Like(), infNorm.Like(), masterCopy(param, masterParam, multiPrecision)
}

func lamb(c *shapes.Ctx, param, grad, learningRate, moment1, moment2, beta1Pow, beta2Pow shapes.Tensor, masterParam *shapes.Tensor, multiPrecision bool) (paramOut, moment1Out, moment2Out, beta1PowOut, beta2PowOut, masterParamOuts shapes.Tensor) {
	optimize(c, param, grad, learningRate, moment1, moment2, updated(masterParam))
	c.Positive(beta1Pow.Size(), beta2Pow.Size())
	return param.Like(), moment1.Like(), moment2.Like(), beta1Pow.Like(), beta2Pow.Like(), masterCopy(param, masterParam, multiPrecision)
}

// larsMomentum takes its operands as lists.
func larsMomentum(c *shapes.Ctx, param, grad, velocity, learningRate, masterParam []shapes.Tensor) (paramOut, velocityOut, masterParamOut []shapes.Tensor) {
	c.Check(len(param) > 0, "needs at least one tensor")
	listOf(c, "grad", grad, len(param))
	listOf(c, "velocity", velocity, len(param))
	listOf(c, "learning_rate", learningRate, len(param))
	for i, weights := range param {
		optimize(c, weights, grad[i], learningRate[i], grad[i], velocity[i])
	}
	return each.Of(param, sameShape), each.Of(velocity, sameShape), each.Of(masterParam, sameShape)
}

// averageAccumulates keeps three running sums of the weights, and three counters.
func averageAccumulates(c *shapes.Ctx, param, inSum1, inSum2, inSum3, inNumAccumulates, inOldNumAccumulates, inNumUpdates shapes.Tensor,
) (outSum1, outSum2, outSum3, outNumAccumulates, outOldNumAccumulates, outNumUpdates shapes.Tensor) {
	readsFrom(c, param.Size(), &inSum1, &inSum2, &inSum3)
	readsFrom(c, one, &inNumAccumulates, &inOldNumAccumulates, &inNumUpdates)
	sum, counter := param.Like(), inNumUpdates.WithShape(one)
	return sum, sum, sum, counter, counter, counter
}

// rprop keeps a learning rate for each weight.
func rprop(c *shapes.Ctx, param, grad, prev, learningRate, learningRateRange, etas shapes.Tensor, masterParam *shapes.Tensor, multiPrecision bool) (paramOut, prevOut, learningRateOut, masterParamOut shapes.Tensor) {
	readsFrom(c, param.Size(), &grad, &prev, &learningRate)
	readsFrom(c, lit(2), &learningRateRange, &etas)
	return param.Like(), prev.Like(), learningRate.Like(), masterCopy(param, masterParam, multiPrecision)
}

func adadelta(c *shapes.Ctx, param, grad, avgSquaredGrad, avgSquaredUpdate, learningRate shapes.Tensor, masterParam *shapes.Tensor, multiPrecision bool) (paramOut, momentOut, infNormOut, masterParamOut shapes.Tensor) {
	optimize(c, param, grad, learningRate, grad, avgSquaredGrad, avgSquaredUpdate, updated(masterParam))
	return param.Like(), avgSquaredGrad.Like(), avgSquaredUpdate.Like(), masterCopy(param, masterParam, multiPrecision)
}

func rmsprop(c *shapes.Ctx, param, meanSquare, grad, moment, learningRate shapes.Tensor, meanGrad, masterParam *shapes.Tensor, centered, multiPrecision bool) (paramOut, momentOut, meanSquareOut, meanGradOut, masterParamOuts shapes.Tensor) {
	optimize(c, param, grad, learningRate, meanSquare, moment, updated(masterParam))
	if centered {
		meanGradOut = likeParam(c, meanGrad, param, "needs mean_grad to be centered")
	} else if meanGrad != nil {
		meanGradOut = meanGrad.WithShape(zero)
	}
	return param.Like(), moment.Like(), meanSquare.Like(), meanGradOut, masterCopy(param, masterParam, multiPrecision)
}

// likeParam requires an optional state to be there, with an element for each weight, and gives it the weights' shape.
func likeParam(c *shapes.Ctx, state *shapes.Tensor, param shapes.Tensor, message string) shapes.Tensor {
	given := needed(c, state, message)
	c.Equal(given.Size(), param.Size())
	return param.WithDType(given.DType())
}

// needed returns an optional operand that the attributes make necessary, without its contents.
func needed(c *shapes.Ctx, state *shapes.Tensor, message string) shapes.Tensor {
	c.Check(state != nil, message)
	return updated(state)
}

func adam(c *shapes.Ctx, param, grad, learningRate, moment1, moment2 shapes.Tensor, moment2Max *shapes.Tensor, beta1Pow, beta2Pow shapes.Tensor, masterParam, skipUpdate *shapes.Tensor, amsgrad, multiPrecision bool) (paramOut, moment1Out, moment2Out, moment2MaxOut, beta1PowOut, beta2PowOut, masterParamOut shapes.Tensor) {
	optimize(c, param, grad, learningRate, moment1, moment2, updated(masterParam))
	scalarOf(c, beta1Pow)
	scalarOf(c, beta2Pow)
	scalarOf(c, updated(skipUpdate))
	moment2MaxOut = updated(moment2Max)
	if amsgrad {
		moment2MaxOut = likeParam(c, moment2Max, param, "needs moment2_max for amsgrad")
	}
	return param.Like(), moment1.Like(), moment2.Like(), moment2MaxOut, beta1Pow.Like(), beta2Pow.Like(), masterCopy(param, masterParam, multiPrecision)
}

// nadam keeps its powers and its product for each weight.
func nadam(c *shapes.Ctx, param, grad, learningRate, momentumDecayPow, beta2Pow, muProduct, moment1, moment2 shapes.Tensor, masterParam *shapes.Tensor, multiPrecision bool) (paramOut, momentumDecayPowOut, beta2PowOut, muProductOut, moment1Out, moment2Out, masterParamOut shapes.Tensor) {
	optimize(c, param, grad, learningRate, moment1, moment2, updated(masterParam))
	for _, state := range []shapes.Tensor{momentumDecayPow, beta2Pow, muProduct} {
		c.Equal(state.Size(), param.Size())
	}
	return param.Like(), momentumDecayPow.Like(), beta2Pow.Like(), muProduct.Like(), moment1.Like(), moment2.Like(), masterCopy(param, masterParam, multiPrecision)
}

func radam(c *shapes.Ctx, param, grad, learningRate, beta1Pow, beta2Pow, rho, moment1, moment2 shapes.Tensor, masterParam *shapes.Tensor, multiPrecision bool) (paramOut, beta1PowOut, beta2PowOut, rhoOut, moment1Out, moment2Out, masterParamOut shapes.Tensor) {
	return nadam(c, param, grad, learningRate, beta1Pow, beta2Pow, rho, moment1, moment2, masterParam, multiPrecision)
}

func checkFiniteAndUnscale(c *shapes.Ctx, x []shapes.Tensor, scale shapes.Tensor) (out []shapes.Tensor, foundInfinite shapes.Tensor) {
	c.Positive(scale.Size())
	return each.Of(x, sameShape), shapes.NewTensor(shapes.Bool, one)
}

func updateLossScaling(c *shapes.Ctx, x []shapes.Tensor, foundInfinite, prevLossScaling, inGoodSteps, inBadSteps shapes.Tensor) (out []shapes.Tensor, lossScaling, outGoodSteps, outBadSteps shapes.Tensor) {
	scalarOf(c, foundInfinite)
	c.Positive(prevLossScaling.Size(), inGoodSteps.Size(), inBadSteps.Size())
	return each.Of(x, sameShape), prevLossScaling.WithShape(one), inGoodSteps.WithShape(one), inBadSteps.WithShape(one)
}
