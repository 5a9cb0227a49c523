from tantalus.cli.main import main

main()
