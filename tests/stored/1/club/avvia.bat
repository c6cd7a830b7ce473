@echo off
chcp 65001 >nul
cd /d "%~dp0"
set LIFITUTOR="python" -m lifitutor
if not exist "python" set LIFITUTOR=lifitutor
%LIFITUTOR% serve --lan --open --lang it --club .
pause
