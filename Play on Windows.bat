@echo off
rem Double-click to set Fireside up and play. This finds a Python, and run.py does the rest.
setlocal DisableDelayedExpansion
title Fireside
rem Opened inside a zip, this file is unpacked alone.
if not exist "%~dp0run.py" goto alone
rem From here on the folder's name, whatever is in it, is on no command line.
pushd "%~dp0"

echo Looking for Python...
set "found="
call :try py -3
call :try python
call :try python3
if not defined found goto missing

call %found% run.py %*
set "status=%errorlevel%"
if "%status%"=="0" exit /b 0
rem That is Ctrl-C.
if "%status%"=="130" exit /b 130
echo.
echo Fireside has stopped. The lines above say why.
pause
exit /b %status%

:try
if defined found exit /b
rem Only running it tells: the Microsoft Store puts a python.exe on the path that is no Python.
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
if "%errorlevel%"=="0" set "found=%*"
exit /b

:alone
echo This file needs the rest of Fireside's folder beside it.
echo If it is in a zip, right-click the zip, choose Extract All, and open it in the new folder.
pause
exit /b 1

:missing
echo.
echo Fireside needs Python 3.11 or later. This computer has no Python, or only an older one.
echo Install it, for free, from https://www.python.org/downloads/ and then open this file again.
pause
exit /b 1
