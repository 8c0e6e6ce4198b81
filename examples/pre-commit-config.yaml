# Copy to .pre-commit-config.yaml. Each developer needs skillvow on the PATH.
repos:
  - repo: local
    hooks:
      - id: skillvow-doctor
        name: the pack and catalogue are current, and no host drops a skill
        entry: skillvow doctor
        language: system
        pass_filenames: false
        # A deleted skill is no staged file, yet makes the catalogue stale.
        always_run: true
      - id: skillvow-check
        name: the transcripts keep the contract and match their cases
        entry: skillvow check transcripts --case cases
        language: system
        pass_filenames: false
        files: ^(transcripts|cases)/
