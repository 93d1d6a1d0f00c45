"""What a trainee and an instructor can do, with no screen in it. Front ends only draw it."""
