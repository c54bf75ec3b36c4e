# `sam build` runs these from the project's root, with ARTIFACTS_DIR set.

ARCHITECTURE ?= aarch64

define package
	python3 -m pip install --quiet --disable-pip-version-check --no-deps --no-compile \
		--only-binary :all: --python-version 3.13 \
		--platform manylinux2014_$(ARCHITECTURE) --platform manylinux_2_28_$(ARCHITECTURE) \
		--target "$(ARTIFACTS_DIR)" -r requirements/$(2).txt
	cp -R shared/kickoff functions/$(1)/app.py "$(ARTIFACTS_DIR)"
endef

build-PublishFunction:
	$(call package,publish,publish)
	mkdir "$(ARTIFACTS_DIR)/kickoff/bundled"
	cp -R data "$(ARTIFACTS_DIR)/kickoff/bundled"

build-DaysFunction:
	$(call package,days,functions)

build-GuessFunction:
	$(call package,guess,functions)

build-LeaderboardFunction:
	$(call package,leaderboard,functions)
