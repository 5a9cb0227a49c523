from tantalus_bridge.main import main

main()
