@echo off
rem Opens the trainee's screen, drawn with the keyboard's own signs.
setlocal
set CROUPIER_ASCII=1
start "croupier" "%~dp0croupier.exe"
