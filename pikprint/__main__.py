from pikprint.cli import main

main(prog_name="pikprint")
