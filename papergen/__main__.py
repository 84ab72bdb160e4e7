from papergen.cli.main import main

main()
