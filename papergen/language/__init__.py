"""Every sentence that is printed. The layers below hold only facts."""
