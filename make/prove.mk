# The proof of the range, tiling and id arithmetic. Its contracts are in tests/proof.

.PHONY: prove
prove: ## prove the range and id arithmetic with Frama-C (needs `make setup-prove`)
	@tests/proof/prove.sh $(BUILD)/proof
