from plainer.cli import main

main()
