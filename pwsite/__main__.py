from pwsite.cli import main

raise SystemExit(main())
