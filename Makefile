# For `sam build`, which asks for one function at a time: build-NewGameFunction unpacks functions/new-game.

build-%Function:
	@scripts/build functions
	@cd "$(ARTIFACTS_DIR)" && jar -xf "$(CURDIR)/functions/$(call module,$*)/target/$(call module,$*).zip"

module = $(shell echo '$(1)' | sed 's/\(.\)\([A-Z]\)/\1-\2/g' | tr A-Z a-z)
